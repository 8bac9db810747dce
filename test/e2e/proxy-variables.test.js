import { once } from 'node:events';
import http from 'node:http';
import { startGitHub } from '../rig/github/index.js';
import { runCli } from '../rig/process.js';
import { runAction } from '../rig/runner.js';
import { scratch } from '../rig/scratch.js';

test("a proxy with no scheme is used by the toolkit's clients", async () => {
  const github = await startGitHub();
  github.addArtifact({ name: 'app', body: 'old' });
  // Our own client's requests are relayed. The toolkit, which deletes, asks for a tunnel.
  const proxy = http.createServer((request, response) => {
    const { method, headers, url } = request;
    const relay = http.request(github.url + new URL(url).pathname, { method, headers });
    request.pipe(relay).on('response', (reply) => reply.pipe(response));
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');

  const env = {
    ...github.env,
    // Our own server, spelled so that it is not exempt from the proxy as 127.0.0.1 is.
    ACTIONS_RESULTS_URL: github.env.ACTIONS_RESULTS_URL.replace('127.0.0.1', '[::ffff:7f00:1]'),
    http_proxy: `localhost:${proxy.address().port}`,
  };
  const workspace = scratch({ a: 'a' });
  const inputs = { path: 'a', name: 'app', unique: false, overwrite: true };
  const running = runAction('safe-upload', inputs, { workspace, env });
  const [request, socket] = await Promise.race([once(proxy, 'connect'), running.then(() => [])]);
  running.child.kill();
  await running;
  socket?.destroy();
  proxy.close();
  await github.close();
  expect(request?.url).toContain(`:${new URL(github.url).port}`);
});

test('a retried command gets the variable as it was given', async () => {
  const env = { https_proxy: 'localhost:1' };
  const { stdout } = await runCli(['retry', '--', 'node', '-p', 'process.env.https_proxy'], {
    env,
  });
  expect(stdout.trim()).toBe('localhost:1');
});
