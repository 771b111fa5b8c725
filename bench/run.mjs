// Times freshtree beside plain git: `npm run bench`, or `npm run bench -- check create` for some cases.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { CASES } from './cases.mjs';
import { openFixture } from './fixture.mjs';

const WARM_UP_ROUNDS = 2;
const PEAK_MEMORY = fileURLToPath(new URL('peak-memory.cjs', import.meta.url));

const wanted = process.argv.slice(2);
const unknown = wanted.filter((name) => !CASES.some(({ id }) => id === name));
if (unknown.length > 0) throw new Error(`No case is named ${unknown}. There are: ${CASES.map(({ id }) => id)}.`);

const fixture = await openFixture();
try {
  const { stdout: git } = await fixture.git(fixture.dir, ['version']);
  console.log(`${git}, Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model}\n`);
  for (const each of CASES.filter(({ id }) => wanted.length === 0 || wanted.includes(id))) await measure(each);
} finally {
  await fixture.close();
}

async function measure({ title, limit, rounds = 31, prepare }) {
  const { cwd, ...commands } = await prepare(fixture);
  const times = { ours: [], theirs: [] };
  for (let round = 0; round < WARM_UP_ROUNDS + rounds; round++) {
    for (const side of round % 2 ? ['ours', 'theirs'] : ['theirs', 'ours']) {
      times[side].push(await time(cwd, commands[side], round));
    }
  }
  const [ours, theirs] = [times.ours, times.theirs].map((all) => median(all.slice(WARM_UP_ROUNDS)));
  const { stderr } = await fixture.shell(cwd, `export NODE_OPTIONS='-r "${PEAK_MEMORY}"'; ${commands.ours}`);
  const megabytes = Math.round(/^peak (\d+)$/m.exec(stderr)[1] / 1024);
  const ratio = ours / theirs;
  const verdict = `${ratio <= limit ? 'within' : 'OVER'} ${limit}`;
  console.log(
    `${title}\n  ${ours.toFixed(0)} ms / ${theirs.toFixed(0)} ms = ${ratio.toFixed(2)} (${verdict}), peak ${megabytes} MB`,
  );
  if (ratio > limit) process.exitCode = 1;
}

async function time(cwd, command, round) {
  const began = performance.now();
  const child = spawn('sh', ['-ec', command], { cwd, env: { ...fixture.env, ROUND: round }, stdio: 'ignore' });
  const [code] = await once(child, 'exit');
  if (code !== 0) throw new Error(`${command} exited ${code} in ${cwd}`);
  return performance.now() - began;
}

function median(values) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}
