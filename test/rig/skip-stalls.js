// Loaded into a program with `--import`, it runs out a reply's idle timeout once the bytes that a
// stand-in announced in `x-stalls-after` have arrived, or once it says with a 102 that it will not
// reply. A short timeout would do the same, but on a busy machine it ends sound replies too.
import http from 'node:http';
import { syncBuiltinESMExports } from 'node:module';

const { request } = http;
const { setTimeout: realTimeout } = globalThis;
/** The program counts its timeout in ticks, which for one of an hour are longer than this. */
const SHORTEST_TICK = 60_000;
/** The request whose timer is the next to be set. */
let latest;

function tickOnceStalled(message, tick) {
  let due = Number(message.headers['x-stalls-after']);
  if (Number.isNaN(due)) return;
  const push = message.push.bind(message);
  message.push = (chunk) => {
    due -= chunk?.length ?? 0;
    return push(chunk);
  };
  const ticking = setInterval(() => due === 0 && tick(), 1).unref();
  message.once('close', () => clearInterval(ticking));
}

function tickUntilClosed(outgoing, tick) {
  const ticking = setInterval(tick, 1).unref();
  outgoing.once('close', () => clearInterval(ticking));
}

http.request = (...args) => {
  const outgoing = request(...args).setHeader('x-skips-stalls', 'true');
  // This is the timeout that the toolkit's client listens for.
  return (latest = outgoing.once('information', () => outgoing.emit('timeout')));
};
globalThis.setTimeout = (tick, milliseconds, ...rest) => {
  if (milliseconds > SHORTEST_TICK) {
    const outgoing = latest;
    outgoing?.once('response', (message) => tickOnceStalled(message, tick));
    outgoing?.once('information', () => tickUntilClosed(outgoing, tick));
    latest = undefined;
  }
  return realTimeout(tick, milliseconds, ...rest);
};
syncBuiltinESMExports();
