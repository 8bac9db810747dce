import { matrixValue } from '../../src/naming/matrix.js';

test.each([
  ['null', {}],
  ['{\n  "os": "linux",\n  "node": 20\n}', { os: 'linux', node: 20 }],
  ['os=linux\n\n python = 3.10 ', { os: 'linux', python: '3.10' }],
  ['os=linux, arch=x64', { os: 'linux', arch: 'x64' }],
  ['gpus=a,b\nflags=-O2 -DX=1', { gpus: 'a,b', flags: '-O2 -DX=1' }],
  ['os=linux\nlibc=', { os: 'linux', libc: '' }],
])('reads %j', (text, expected) => {
  expect(matrixValue.parse(text)).toEqual(expected);
});

test.each(['Object', '"linux"', '["a"]', '{"os": ', 'os: linux', '=linux', 'os=a\nos=b'])(
  'rejects %j',
  (text) => {
    expect(matrixValue.parse(text)).toBeUndefined();
  },
);
