name: ci-guard merge-artifacts
description: Merge the artifacts of a matrix into one, and fail if their files conflict
branding:
  icon: git-merge
  color: blue
inputs:
  pattern:
    description: Globs that select the artifacts, one per line. `!` excludes. At least one artifact must match.
    default: '*'
  name:
    description: The exact name of the merged artifact.
    default: merged-artifacts
  separate-directories:
    description: Put each artifact in a directory named after it.
    default: 'false'
  on-conflict:
    description: 'If artifacts have different content at one path: `error`, or keep the `first` or `last` by artifact name.'
    default: error
  min-count:
    description: Fail if fewer artifacts match.
  unpack-tarballs:
    description: 'Extract artifacts that were uploaded with `pack: tar.zst`.'
    default: 'false'
  pack:
    description: Use `tar.zst` to upload a tarball that preserves permissions and links.
    default: none
  retention-days:
    description: Days until the artifact expires. `0` uses the repository setting.
    default: '0'
  compression-level:
    description: The zip or zstd level, from 0 (fastest) to 9 (smallest).
    default: '6'
  overwrite:
    description: Delete an existing artifact with the same name first.
    default: 'false'
outputs:
  count:
    description: The number of artifacts merged.
    value: ${{ steps.fetch.outputs.count || '0' }}
  artifact-id:
    description: The merged artifact's ID, or `none`.
    value: ${{ steps.upload.outputs.artifact-id || 'none' }}
  artifact-url:
    description: The download URL for signed-in users, or `none`.
    value: ${{ steps.upload.outputs.artifact-url || 'none' }}
  artifact-digest:
    description: The SHA-256 of the zip in hex, or `none`.
    value: ${{ steps.upload.outputs.artifact-digest || 'none' }}
runs:
  using: composite
  steps:
    # POSIX sh, since a small container has no bash.
    - id: plan
      shell: ${{ runner.os == 'Windows' && 'bash' || 'sh' }}
      env:
        NAME: ${{ inputs.name }}
        SEPARATE: ${{ inputs.separate-directories }}
      run: |
        export LC_ALL=C
        bom=$(printf '\357\273\277')
        tidy() { printf '%s' "${1#"$bom"}" | tr '\r\n\t' '   ' | sed 's/^ *//; s/ *$//'; }

        case $(tidy "$SEPARATE" | tr A-Z a-z) in
          '' | false) merge=true ;;
          true) merge=false ;;
          *)
            shown=$(tidy "$SEPARATE" | tr -c 'A-Za-z0-9 ._\n-' '?')
            echo "::error::The input \"separate-directories\" cannot be \"$shown\". It takes true or false."
            exit 1
            ;;
        esac

        name=$(tidy "$NAME")
        name=${name:-merged-artifacts}
        folder=$(mktemp -d "$RUNNER_TEMP/ci-guard-merge-XXXXXX")
        printf '%s\n' "merge=$merge" "folder=$folder" "name=$name" \
          "name-glob=$(printf '%s' "$name" | sed 's/[][{}()!#]/\\&/g')" \
          "folder-glob=$(printf '%s' "$folder" | sed 's/[[*?]/[&]/g')" >> "$GITHUB_OUTPUT"

    - id: fetch
      uses: $/safe-fetch
      with:
        # On a rerun, the pattern may match the result of an earlier attempt.
        pattern: |
          ${{ inputs.pattern || '*' }}
          !${{ steps.plan.outputs.name-glob }}
        path: ${{ steps.plan.outputs.folder }}
        merge-multiple: ${{ steps.plan.outputs.merge }}
        layout: ${{ steps.plan.outputs.merge == 'true' && 'auto' || 'separate' }}
        on-conflict: ${{ inputs.on-conflict }}
        min-count: ${{ inputs.min-count }}
        unpack-tarballs: ${{ inputs.unpack-tarballs }}
        if-no-match: error

    - id: upload
      uses: $/safe-upload
      with:
        path: ${{ steps.plan.outputs.folder-glob }}
        name: ${{ steps.plan.outputs.name }}
        unique: false
        include-hidden-files: true
        if-no-files-found: error
        pack: ${{ inputs.pack }}
        retention-days: ${{ inputs.retention-days }}
        compression-level: ${{ inputs.compression-level }}
        overwrite: ${{ inputs.overwrite }}

    - if: always() && steps.plan.outputs.folder != ''
      shell: ${{ runner.os == 'Windows' && 'bash' || 'sh' }}
      env:
        FOLDER: ${{ steps.plan.outputs.folder }}
      # A tarball can contain read-only directories.
      run: rm -rf "$FOLDER" 2> /dev/null || { chmod -R u+rwx "$FOLDER" && rm -rf "$FOLDER"; }
