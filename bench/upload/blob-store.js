// A store for one blob at a time. It shares its cores with the tool that is timed, so unlike the
// tests' store it neither copies nor hashes anything until it is read.
import { once } from 'node:events';
import http from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';

export async function startBlobStore(latency) {
  const blocks = new Map();
  let committed = [];
  const server = http.createServer(async (request, response) => {
    const chunks = [];
    await once(
      request.on('data', (chunk) => chunks.push(chunk)),
      'end',
    );
    const id = new URLSearchParams(request.url.split('?')[1]).get('blockid');
    if (id) blocks.set(id, chunks);
    else committed = [...chunks.join('').matchAll(/<Latest>(.*?)</g)].map(([, listed]) => listed);
    await sleep(latency);
    response.writeHead(201).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    uploadUrl: (name) => `http://127.0.0.1:${server.address().port}/account/results/${name}?sig=x`,
    read: () => Buffer.concat(committed.flatMap((id) => blocks.get(id))),
    close: () => server.close().closeAllConnections(),
  };
}
