import { s3Url } from '../../../src/services/s3/url.js';

test.each([
  ['builds', 'eu-west-1', undefined, 'https://builds.s3.eu-west-1.amazonaws.com/a%2Bb'],
  ['my.builds', 'us-east-1', undefined, 'https://s3.us-east-1.amazonaws.com/my.builds/a%2Bb'],
  ['builds', 'cn-north-1', undefined, 'https://builds.s3.cn-north-1.amazonaws.com.cn/a%2Bb'],
  ['builds', 'auto', new URL('https://example.com/s3/'), 'https://example.com/s3/builds/a%2Bb'],
])('the URL of %s in %s', (bucket, region, endpoint, expected) => {
  expect(s3Url({ bucket, region, endpoint }, 'a+b').href).toBe(expected);
});
