# Most npm dependencies are bundled into dist. Run `npm run bundle` on an update's branch and commit
# the result, or CI fails.
version: 2
updates:
  - package-ecosystem: npm
    directory: /
    schedule:
      interval: weekly
    cooldown:
      default-days: 7
    groups:
      # Each major update gets a pull request of its own.
      npm:
        patterns: ['*']
        update-types: [minor, patch]
        # These are pinned exactly because ci-guard uses their internals. Review each update alone.
        exclude-patterns: [xz-decompress, zstddec]
    ignore:
      # Stay on 6.0. TypeScript 7 breaks ncc, which builds dist.
      - dependency-name: typescript
        update-types: ['version-update:semver-major', 'version-update:semver-minor']
      # Stay on 4. fast-check 5 crashes on Node 20, which the command line supports.
      - dependency-name: fast-check
        update-types: ['version-update:semver-major']
      # Stay on 7. tar 8 needs Node 22.
      - dependency-name: tar
        update-types: ['version-update:semver-major']
      # The major version must match the Node version that runs the actions.
      - dependency-name: '@types/node'
        update-types: ['version-update:semver-major']

  - package-ecosystem: npm
    directory: /test/real
    schedule:
      interval: weekly
    cooldown:
      default-days: 7
    groups:
      real-tests:
        patterns: ['*']

  - package-ecosystem: github-actions
    # "/" covers .github/workflows and the root action, but not the composite actions.
    directories: ['/', '/actions/*']
    schedule:
      interval: weekly
    cooldown:
      default-days: 7
    groups:
      actions:
        patterns: ['*']
