import { expect, test } from 'vitest';
import { makeWorld, read } from '../support/world.js';

test.each([
  ['downloads on', [], true],
  ['downloads off and the files pulled by hand', ['--skip-smudge'], true],
  ['downloads off', ['--skip-smudge'], false],
])('with %s a new tree has LFS files if the root has them', async (_, flags, pulled) => {
  const world = await makeWorld();
  await world.git(world.seed, 'lfs', 'install', ...flags);
  await world.push({ '.gitattributes': '*.bin filter=lfs -text\n', 'old.bin': 'old content' });
  await world.git(world.root, 'pull', '-q');
  if (pulled) await world.git(world.root, 'lfs', 'pull');
  await world.push({ 'new.bin': 'new content' });
  const tree = await world.create('x');
  for (const name of ['old', 'new'])
    expect(read(tree, `${name}.bin`)).toMatch(pulled ? `${name} content` : /^version /);
  expect(await world.json(tree, 'check')).toMatchObject({ state: 'current' });
});
