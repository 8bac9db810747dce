import fc from 'fast-check';
import path from 'node:path';
import { UsageError } from '../../src/platform/errors.js';
import { scratch } from '../rig/scratch.js';
import { select } from './selecting.js';

const weightsOf = ({ record }) =>
  Object.fromEntries(record.pools.map((pool) => [pool.name, pool.weight]));
const fileWith = (content) => path.join(scratch({ pools: content }), 'pools');

describe('pools as people write them', () => {
  test.each([
    'east: 80\nwest: 20',
    'west: 20\n\n   east :  80  # the big one\n',
    '  east: "80"\n  west: \' 20 \'',
    'east: 80%\nwest: 20 %',
    'east: 80%\nwest: 20',
    'east: 80%\nwest: 0.2',
    'east=80, west:20',
    'east=80 west=20',
    'east: 80% west: 20%',
    'east=80; west=20;',
    'east:\u00a080\nwest:\t20',
    '{"_comment": "nightly", "east": 80, "west": "20",}',
    '// exported "today\n{"east": 80, // big\n/* "north": 5,\n*/ "west": 20}',
    '- east: 80\n- west: 20',
    'east: { weight: 80 }\nwest: { weight: 20, note: small }',
    '[\n\t{"label": " east ", "weight": 80, "group": null},\n\t{"Label": "west", "Weight ": 2e1}\n]',
    '[{"label": "east", "count": 80, "weight": 1}, {"label": "west", "count": 20, "weight": 1}]',
    '- &base { label: east, weight: 80 }\n- { <<: *base, label: west, weight: 20 }',
  ])('%j', async (pools) => {
    const selection = await select({ pools });
    expect(weightsOf(selection)).toEqual({ east: 80, west: 20 });
    expect(selection.warnings).toEqual([]);
  });

  test.each([
    ['east', 'east'],
    ['"Windows Server"', 'Windows Server'],
    ['{"a // b /* c": 1}', 'a // b /* c'],
    ['22.10: 1', '22.10'],
    ['runs-on=123/runner=2cpu-linux-x64', 'runs-on=123/runner=2cpu-linux-x64'],
    ['runs-on=123,runner=2cpu-linux-x64', 'runs-on=123,runner=2cpu-linux-x64'],
    ['runs-on=123,cpu=4', 'runs-on=123,cpu=4'],
    ['- runs-on=123/cpu=4', 'runs-on=123/cpu=4'],
    ['runs-on=123,cpu=4: 80', 'runs-on=123,cpu=4'],
    ['label: ubuntu:22.04', 'ubuntu:22.04'],
    ['- label: size=large', 'size=large'],
    ['ubuntu:22.04: 80', 'ubuntu:22.04'],
    ['label: 22.10', '22.10'],
    ['Windows Server 2022', 'Windows Server 2022'],
    ['{ label: east, weight: 3 }', 'east'],
    ['- labels: [self-hosted, gpu]', ['self-hosted', 'gpu']],
    ['- labels: self-hosted, gpu', ['self-hosted', 'gpu']],
    ['- [self-hosted, gpu]', ['self-hosted', 'gpu']],
    ['group: builders', { group: 'builders' }],
    ['- { group: builders, label: large }', { group: 'builders', labels: ['large'] }],
  ])('%j is one pool', async (pools, runsOn) => {
    expect((await select({ pools })).attempts).toEqual(Array(51).fill(runsOn));
  });

  test.each([
    ['ubuntu:22.04', ['ubuntu'], 'is read as the label "ubuntu" with the weight 22.04'],
    ['centos:7, debian:12', ['centos', 'debian'], 'write {label: "centos:7"}'],
    ['east: 80\nnode:22', ['east', 'node'], 'write {label: "node:22"}'],
    ['east 80', ['east 80'], 'is read as one label'],
    ['east 80%', ['east 80%'], 'write {label: "east 80%"}'],
    ['east west', ['east west'], 'write {label: "east west"}'],
    ['east 80 west: 20', ['east 80 west'], 'write {label: "east 80 west"}'],
    ['- east\n- west 20', ['east', 'west 20'], 'write {label: "west 20"}'],
    ['[east, 80]', ['east', '80'], 'write {label: "80"}'],
    ['east: 8\nwest (standby): 0', ['east', 'west (standby)'], 'write {label: "west (standby)"}'],
  ])('%j is ambiguous, so it gets a warning', async (text, names, message) => {
    for (const source of [{ pools: text }, { configFile: fileWith(text) }]) {
      const { record, warnings } = await select(source);
      expect(record.pools.map((pool) => pool.name)).toEqual(names);
      expect(warnings).toContainEqual(expect.stringContaining(message));
    }
  });

  test.each([
    '{label: "ubuntu:22.04"}',
    '{label: "east 80"}',
    'ubuntu: 22.04',
    'ubuntu:22.04: 80',
    'ubuntu-22.04',
    'Windows Server 2022: 80',
    'east:80 west:20',
    'east:0.7, west:0.2, north:0.1',
    'east:80%',
  ])('%j is not ambiguous', async (pools) => {
    expect((await select({ pools, onRerun: 'same' })).warnings).toEqual([]);
  });

  test('a single pool is used even with weight 0, and a warning', async () => {
    const { attempts, warnings } = await select({ pools: '[{"label": "east", "weight": 0}]' });
    expect(attempts[0]).toBe('east');
    expect(warnings[0]).toMatch(/weight 0/);
  });

  test('pools with no weights are equal, and a misspelled key gets a warning', async () => {
    const selection = await select({ pools: '[{label: a, wieght: 9}, {label: b, wieght: 1}]' });
    expect(weightsOf(selection)).toEqual({ a: 1, b: 1 });
    expect(selection.warnings).toEqual([expect.stringContaining('has a "weight"')]);
  });

  test.each([
    ['east: -1\nwest: 2', /"east".*weight "-1"/],
    ['east: lots\nwest: 2', /"east".*weight "lots"/],
    ['east: 0,8\nwest: 0,2', /"east".*weight "0,8"/],
    ['east: .inf\nwest: 2', /"east".*weight ".inf"/],
    ['east:\nwest: 2', /"east".*has no weight/],
    ['[{label: a, weight: 1}, {label: b}]', /"b".*has no weight/],
    ['[{label: a, count: 1}, {label: b, weight: 1}]', /"b".*has no count/],
    ['east: 80%\nwest: 5', /mix percentages/],
    ['east: 0\nwest: 0', /No pool is usable: "east" has weight 0/],
    ['east: 1\neast: 2', /"east" is listed twice/],
    ['# ours\n\neast=1, west=1\neast=2', /"east" is listed twice, again on line 4/],
    ['east: 1\nEAST: 2', /"EAST" is listed twice/],
    ['[{labels: [a, b], weight: 1}, {labels: [b, a], weight: 1}]', /listed twice/],
    ['[{name: a, weight: 1}]', /Pool 1 .* has no "label"/],
    ['east\nwest', /one "label: weight" per line/],
    ['east=80,west=-20', /"west".*weight "-20"/],
    ['east=80, west=2O', /"west".*weight "2O"/],
    ['east=8O, west: 20', /"east".*weight "8O"/],
    ['east=8O', /Cannot parse "east=8O" .* as pools/],
    ['east=80, west', /Cannot parse .* as pools/],
    ['east 80 west 20', /Cannot parse .* as pools/],
    ['east 80, west: 20', /Cannot parse "east 80, west" .* as pools/],
    ['- east:80\n- west:20', /"east:80".*a space after the colon/],
    ['[east=80, west=20]', /Cannot parse "east=80" .* as pools/],
    ['{east=80, west=20}', /Cannot parse "east=80" .* as pools/],
    ['group: 80, west: 20', /"group" .* is a keyword/],
    ['west: 20\nlabel: 80', /"label" .* is a keyword/],
    ['east, west', /Cannot parse .* as pools/],
    ['[self-hosted, linux]', /labels of one pool/],
    ['{“east”: 80, “west”: 20}', /not a valid runner label/],
    ['{\n// big\neast: 80}', /not a valid runner label/],
    ['/* two\nlines */ {"east": 80\n"west": 20}', /not valid JSON or YAML on line [23]/],
    ['{"east": 80', /not valid JSON or YAML on line 1/],
    ['[]', /no pools/],
    ['# nothing', /empty/],
  ])('%j is rejected', async (pools, message) => {
    await expect(select({ pools })).rejects.toThrow(message);
  });

  test('any text gives a plan or a usage error', async () => {
    const unit = fc.constantFrom(
      ...'{}[],:-*&!|"\n ',
      ': ',
      'label',
      'labels',
      'group',
      'weight',
      'standby',
      'true',
      'a',
      '1',
      '__proto__',
      'null',
    );
    await fc.assert(
      fc.asyncProperty(fc.string({ unit, maxLength: 12 }), (pools) =>
        select({ pools }).then(
          ({ attempts }) => attempts.length === 51 && attempts.every(Boolean),
          (error) => error instanceof UsageError,
        ),
      ),
      { numRuns: 1000 },
    );
  });
});

describe('a config file', () => {
  const small = [
    { label: 'east', weight: 0.8 },
    { label: 'west', weight: 0.2 },
  ];
  const json = JSON.stringify(
    { runners: { 'ubuntu-24.04': { small }, mac: 'mini', bsd: null } },
    null,
    2,
  );
  const yaml = 'runners:\n  ubuntu-24.04:\n    small:\n      east: 0.8\n      west: 0.2\n';
  const configPath = ['runners.ubuntu-24.04.small'];

  describe.each([
    ['JSON', json],
    ['YAML', yaml],
  ])('in %s', (_, text) => {
    test.each([
      ['a byte-order mark', `\ufeff${text}`],
      ['CRLF', text.replaceAll('\n', '\r\n')],
      ['UTF-16 from PowerShell', Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le')],
      ['big-endian UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
      ['UTF-16 with no mark', Buffer.from(text, 'utf16le')],
      ['quoted numbers', text.replace(/0\.\d/g, '"$&"')],
      ['stray spaces', `\n${text.replaceAll('\n', '  \n').replaceAll(':', ' : ')}\n\n`],
    ])('with %s gives the plan of a clean one', async (_, content) => {
      const saved = await select({ configFile: fileWith(content), configPath });
      const clean = await select({ configFile: fileWith(json), configPath });
      expect(saved.plans).toEqual(clean.plans);
      expect(weightsOf(saved)).toEqual({ east: 0.8, west: 0.2 });
    });
  });

  test('the first path that exists wins, and the first that is listed is the key', async () => {
    const paths = ['runners.bsd', 'runners.constructor', 'runners.mac', ...configPath];
    const { record } = await select({ configFile: fileWith(json), configPath: paths });
    expect(record).toMatchObject({ pool: 'mini', key: 'runners.bsd' });
  });

  test('a missing path lists the keys there, and does not fall back', async () => {
    const options = {
      configFile: fileWith(json),
      configPath: ['runners.windows.small'],
      pools: 'spare',
    };
    await expect(select(options)).rejects.toThrow('"runners" has the keys "ubuntu-24.04", "mac")');
  });

  test('a nested file with no path asks for one', async () => {
    await expect(select({ configFile: fileWith(json) })).rejects.toThrow(/"runners".*config-path/);
  });

  test.each([
    ['is missing', () => path.join(scratch(), 'gone.json'), /does not exist/],
    ['is a directory', () => scratch(), /not a file/],
    ['is empty', () => fileWith(''), /empty/],
    ['is cut short', () => fileWith(json.slice(0, 40)), /not valid JSON or YAML/],
    ['is too large', () => fileWith(' '.repeat(2 ** 20 + 1)), /larger than 1 MiB/],
  ])('that %s is an error, or a warning with a fallback', async (_, make, message) => {
    const options = { configFile: make(), configPath };
    await expect(select(options)).rejects.toThrow(message);
    const { record, warnings } = await select({ ...options, pools: 'spare', onRerun: 'same' });
    expect(record.pool).toBe('spare');
    expect(warnings).toEqual([expect.stringMatching(message)]);
  });

  test('a label that is not UTF-8 is an error that says so', async () => {
    const configFile = fileWith(Buffer.from(yaml.replace('east', 'zürich'), 'latin1'));
    await expect(select({ configFile, configPath })).rejects.toThrow(/rich" .* as UTF-8/);
  });

  test('a broken fallback is an error while the file still works', async () => {
    const options = { configFile: fileWith(json), configPath, pools: 'a: x' };
    await expect(select(options)).rejects.toThrow(/"pools" input/);
  });

  test.each([
    [{}, /no pools/],
    [{ pools: 'a', configPath }, /require "config-file"/],
  ])('%j is incomplete', async (options, message) => {
    await expect(select(options)).rejects.toThrow(message);
  });
});
