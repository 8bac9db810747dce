import { chooseExtractMode } from '../../../src/fetch/extract/mode.js';

const ARTIFACT = { name: 'artifact', traits: { formatFrom: 'response' } };

function savedName(disposition) {
  const response = {
    url: new URL('http://127.0.0.1/blob'),
    headers: { 'content-disposition': disposition },
  };
  return chooseExtractMode(ARTIFACT, { response }, Buffer.from('text'), {}).name;
}

test.each([
  ['filename="a%20b.txt"', 'a b.txt'],
  [`filename="_.txt"; filename*=UTF-8''%C3%A9.txt`, 'é.txt'],
  ['filename="100%.txt"', '100%.txt'],
  ['filename="100%accurate.txt"', '100%accurate.txt'],
  ['filename="..%2F..%5Cx"', 'x'],
  ['filename="%2E%2E"', 'artifact'],
])('an artifact served with %s is saved as %s', (parameters, name) => {
  expect(savedName(`attachment; ${parameters}`)).toBe(name);
});
