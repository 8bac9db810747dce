export default {
  roots: ['<rootDir>/test', '<rootDir>/src'],
  testMatch: ['**/*.test.js'],
  testPathIgnorePatterns: ['/node_modules/', '<rootDir>/test/(real|windows)/'],
  setupFiles: ['<rootDir>/test/rig/jest-setup.js'],
  testTimeout: 120_000,
  // Most tests wait on child processes, so jest's habit of leaving one core idle only costs time.
  maxWorkers: '100%',
  extensionsToTreatAsEsm: ['.ts'],
  transform: { '\\.ts$': ['@swc/jest', { jsc: { target: 'es2023' } }] },
  // Source imports say `.js` for files that are `.ts` on disk.
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': ['$1.js', '$1.ts'] },
};
