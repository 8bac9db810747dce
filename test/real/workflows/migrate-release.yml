on: push
jobs:
  wheels:
    runs-on: ubuntu-latest
    strategy:
      max-parallel: 1
      matrix:
        platform: [linux, macos]
    steps:
      - run: |
          mkdir wheelhouse
          echo ${{ matrix.platform }} | tee wheelhouse/build.log > wheelhouse/demo-${{ matrix.platform }}.whl
      - uses: actions/upload-artifact@v7
        with:
          name: cibw-${{ matrix.platform }}
          path: ./wheelhouse/*.whl

  sdist:
    needs: wheels
    runs-on: ubuntu-latest
    outputs:
      id: ${{ steps.sdist.outputs.artifact-id }}
      url: ${{ steps.sdist.outputs.artifact-url }}
      crashes: ${{ steps.crashes.outputs.artifact-url }}
      link: ${{ steps.crashes.outputs.artifact-url || 'no crashes' }}
    steps:
      - run: mkdir dist && echo source > dist/demo.tar.gz
      - id: sdist
        uses: actions/upload-artifact@v7
        with: { name: cibw-sdist, path: dist/demo.tar.gz }
      - id: crashes
        uses: actions/upload-artifact@v7
        with:
          name: crashes
          path: cores
          if-no-files-found: ignore
      - if: steps.crashes.outputs.artifact-id != ''
        run: exit 1
      - run: test -z "${{ steps.crashes.outputs.artifact-digest }}"

  publish:
    needs: sdist
    if: needs.sdist.outputs.crashes == ''
    runs-on: ubuntu-latest
    outputs:
      files: ${{ steps.list.outputs.files }}
    steps:
      - id: all
        uses: actions/download-artifact@v8
        with:
          pattern: cibw-*
          path: out/dist
          merge-multiple: true
      - uses: actions/download-artifact@v4
        with:
          artifact-ids: ${{ needs.sdist.outputs.id }}
          path: out/by-id
      - id: list
        run: |
          cd "${{ steps.all.outputs.download-path }}/.."
          echo "files=$(grep -r . | sort | xargs)" >> "$GITHUB_OUTPUT"
