// The release commits of the actions that the audit and the migration know.

/** By repository name and version, the first digits of each commit. */
const COMMITS: Record<string, Record<string, string>> = {
  'download-artifact': {
    v1: '18f0f59',
    v2: 'cbed621 1de1dea 1ac47ba 381af06 80d2d40 b3cedea c3f5d00 f8e41fb f144d3c 4a7a711 158ca71 3be87be f023be2',
    v3: '9bc31d5 246d718 fb598a6 9782bd6 a9bc5e6 ad19167',
    'v4.0': '7a1cd32',
    'v4.1': 'f44cd7b 6b208ae eaceaf8 87c5514 c850b93 8caf195 9c19ed7 65a9edc fa0a91b cc20338',
    'v4.2': 'b14cf4c 95815c3',
    'v4.3': 'd3f86a1',
    'v5.0': '634f93c',
    'v6.0': '018cc2c',
    'v7.0': '37930b1',
    'v8.0': '70fc10c 3e5f45b',
  },
  'upload-artifact': {
    v1: '3446296',
    v2: 'ebad382 82c141c 97b7dac 5f948bc c8879bf 268d754 5874080 27bce4e 726a6dc e448a9b ee69f02 27121b0 da838ae',
    v3: 'ff15f03 c24449f 6673cd0 3cea537 83fd05a 0b7f8ab a8a3f3a 9ee08a3 672174a',
    'v4.0': 'c7d193f',
    'v4.1': '1eb3cb2',
    'v4.2': '694cdab',
    'v4.3': '26f96df 5d5d22a 1746f4a 6546280 0b2256b 89ef406 834a144',
    'v4.4': '5076954 604373d 8448086 b4b15b8',
    'v4.5': '6f51ac0',
    'v4.6': '65c4c4a 4cec3d8 ea165f8',
    'v5.0': '330a01c',
    'v6.0': 'b7c566a',
    'v7.0': 'bbbca2d 043fb46',
  },
  retry: {
    v1: 'eb66095 bbd5b39 8eea3dc 21d303a 39da88d',
    'v2.0': 'c803451 c36bd33',
    'v2.1': '0bbc6bd',
    'v2.2': 'fb3bca3',
    'v2.3': '850bd83',
    'v2.4': '7c68161 45ba062',
    'v2.5': 'c77dc43 002ef57',
    'v2.6': '7f8f3d9',
    'v2.7': 'e88a999 0f986c4',
    'v2.8': '616fa81 b4fa575 3e91a01 943e742',
    'v2.9': '1467290',
    'v3.0': '7152eba c97818c ce71cc2',
    'v4.0': 'ad98453',
  },
};

export function releaseOfCommit(action: string, commit: string): string | undefined {
  const releases = Object.entries(COMMITS[action.split('/')[1] ?? ''] ?? {});
  return releases.find(([, commits]) => commits.split(' ').includes(commit.slice(0, 7)))?.[0];
}
