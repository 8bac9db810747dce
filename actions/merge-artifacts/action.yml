name: ci-guard merge-artifacts
description: Merge the artifacts of a matrix into one, and fail if their files conflict
branding:
  icon: git-merge
  color: blue
inputs:
  pattern:
    description: Globs that select the artifacts, one per line. `!` excludes.
    default: '*'
  name:
    description: The exact name of the merged artifact.
    default: merged-artifacts
  separate-directories:
    description: Put each artifact in a directory named after it.
    default: 'false'
  delete-merged:
    description: Delete the merged artifacts after the result is uploaded.
    default: 'false'
  if-no-match:
    description: 'If nothing matches: `error`, `warn` or `ignore`.'
    default: error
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
    value: ${{ steps.upload.outputs.artifact-id || steps.plan.outputs.artifact-id || 'none' }}
  artifact-url:
    description: The download URL for signed-in users, or `none`.
    value: ${{ steps.upload.outputs.artifact-url || steps.plan.outputs.artifact-url || 'none' }}
  artifact-digest:
    description: The SHA-256 of the zip in hex, or `none`.
    value: ${{ steps.upload.outputs.artifact-digest || steps.plan.outputs.artifact-digest || 'none' }}
runs:
  using: composite
  steps:
    # It gets every input, so that a typo fails before anything is downloaded.
    - id: plan
      uses: $/actions/merge-artifacts/plan
      with:
        pattern: ${{ inputs.pattern }}
        name: ${{ inputs.name }}
        separate-directories: ${{ inputs.separate-directories }}
        delete-merged: ${{ inputs.delete-merged }}
        if-no-match: ${{ inputs.if-no-match }}
        on-conflict: ${{ inputs.on-conflict }}
        min-count: ${{ inputs.min-count }}
        unpack-tarballs: ${{ inputs.unpack-tarballs }}
        pack: ${{ inputs.pack }}
        retention-days: ${{ inputs.retention-days }}
        compression-level: ${{ inputs.compression-level }}
        overwrite: ${{ inputs.overwrite }}

    - id: fetch
      if: steps.plan.outputs.directory != 'none'
      uses: $/safe-fetch
      with:
        pattern: ${{ steps.plan.outputs.pattern }}
        path: ${{ steps.plan.outputs.directory }}/merged
        merge-multiple: ${{ steps.plan.outputs.layout == 'auto' }}
        layout: ${{ steps.plan.outputs.layout }}
        if-no-match: ${{ steps.plan.outputs.if-no-match }}
        on-conflict: ${{ inputs.on-conflict }}
        min-count: ${{ inputs.min-count }}
        unpack-tarballs: ${{ inputs.unpack-tarballs }}

    # An existing result may be the only copy of its files, so the new one must have them all.
    - id: earlier
      if: steps.fetch.outputs.count > 0 && steps.plan.outputs.compare-with != 'none'
      uses: $/safe-fetch
      with:
        artifact-ids: ${{ steps.plan.outputs.compare-with }}
        path: ${{ steps.plan.outputs.directory }}/earlier
        unpack-tarballs: ${{ steps.plan.outputs.packed }}

    - if: steps.earlier.outputs.count > 0
      uses: $/actions/merge-artifacts/compare
      with:
        name: ${{ steps.plan.outputs.name }}
        earlier: ${{ steps.plan.outputs.directory }}/earlier
        merged: ${{ steps.plan.outputs.directory }}/merged

    - id: upload
      if: steps.fetch.outputs.count > 0
      uses: $/safe-upload
      with:
        path: ${{ steps.plan.outputs.directory-glob }}/merged
        name: ${{ steps.plan.outputs.name }}
        unique: false
        include-hidden-files: true
        if-no-files-found: error
        pack: ${{ inputs.pack }}
        retention-days: ${{ inputs.retention-days }}
        compression-level: ${{ inputs.compression-level }}
        overwrite: ${{ inputs.overwrite }}

    - if: steps.plan.outputs.delete-merged == 'true' && steps.upload.outputs.artifact-id > 0
      uses: $/actions/merge-artifacts/delete
      with:
        report: ${{ steps.fetch.outputs.report }}
        result-id: ${{ steps.upload.outputs.artifact-id }}
        pack: ${{ inputs.pack }}

    # POSIX sh, since a small container has no bash.
    - if: always() && steps.plan.outputs.directory != '' && steps.plan.outputs.directory != 'none'
      shell: ${{ runner.os == 'Windows' && 'bash' || 'sh' }}
      env:
        DIRECTORY: ${{ steps.plan.outputs.directory }}
      # A tarball can contain read-only directories.
      run: rm -rf "$DIRECTORY" 2> /dev/null || { chmod -R u+rwx "$DIRECTORY" && rm -rf "$DIRECTORY"; }
