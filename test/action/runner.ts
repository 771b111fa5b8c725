import fs from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { PROJECT, read, write } from '../support/world.js';
import { CHECKOUT, type Event, type GitHub, payloadOf, TOKEN } from './github.js';

export const ACTION = parse(read(PROJECT, 'action.yml'));

/**
 * A job for `event`, after its checkout. Like the real runner, and unlike act, it gives the Action's step only the
 * variables that action.yml maps. `checkout` holds checkout.sh's settings; null leaves the workspace empty.
 */
export async function startJob(github: GitHub, event: Event, checkout: Record<string, string> | null = {}) {
  const dir = fs.mkdtempSync(join(github.dir, 'job-'));
  const [workspace, temp] = [join(dir, 'app'), join(dir, 'temp')];
  for (const folder of [workspace, temp]) fs.mkdirSync(folder);
  write(dir, { 'event.json': payloadOf(event) });
  const pull = event.name.match(/^pull_request(_target)?$/) && event.payload.pull_request;
  const env = {
    GITHUB_ACTION_PATH: PROJECT,
    GITHUB_ACTOR: 'octocat',
    GITHUB_BASE_REF: pull?.base.ref ?? '',
    GITHUB_HEAD_REF: pull?.head.ref ?? '',
    GITHUB_EVENT_NAME: event.name,
    GITHUB_EVENT_PATH: join(dir, 'event.json'),
    GITHUB_OUTPUT: join(dir, 'output'),
    GITHUB_REF: event.ref,
    GITHUB_REPOSITORY: 'acme/app',
    GITHUB_RUN_ID: '42',
    GITHUB_SERVER_URL: github.server.url,
    GITHUB_SHA: event.sha,
    GITHUB_STEP_SUMMARY: join(dir, 'summary'),
    GITHUB_WORKSPACE: workspace,
    RUNNER_TEMP: temp,
  };
  if (checkout) await github.exec(workspace, CHECKOUT, [], { env: { ...env, TOKEN, ...checkout }, reject: true });

  async function step(inputs: Record<string, string | number | boolean> = {}, extraEnv: object = {}) {
    const [{ run, env: mapping }] = ACTION.runs.steps;
    const mapped = Object.entries<string>(mapping).map(([variable, expression]) => {
      const name = /^\$\{\{ inputs\.([\w-]+) }}$/.exec(expression)?.[1] ?? '';
      return [variable, String(inputs[name] ?? (name === 'token' ? TOKEN : (ACTION.inputs[name].default ?? '')))];
    });
    write(dir, { output: '', summary: '', 'step.sh': run });
    const args = ['--noprofile', '--norc', '-e', '-o', 'pipefail', join(dir, 'step.sh')];
    const options = { env: { ...env, ...Object.fromEntries(mapped), ...extraEnv }, all: true };
    const { exitCode, all } = await github.exec(workspace, 'bash', args, options);
    const outputs = parseOutputs(read(dir, 'output'));
    const commands = parseCommands(all as string);
    return {
      exitCode,
      outputs,
      report: JSON.parse(outputs.report ?? `null`),
      summary: read(dir, 'summary'),
      commands,
      errors: commands.filter(({ name }) => name === 'error').map(({ data }) => data),
      log: (all as string).replace(/^::add-mask::.*\n/gm, ''),
    };
  }
  return { dir, workspace, temp, step };
}

/** The commands in a log, by the rules of the runner's ActionCommand.cs, were every name a registered one. */
export function parseCommands(log: string) {
  return log.split(/\r\n|[\r\n]/).flatMap((line) => {
    const [, name, data = ''] =
      /^[\s\u0085]*::([^ :]*).*?::(.*)$/s.exec(line) ?? /##\[([^ \]]*).*?](.*)$/s.exec(line) ?? [];
    const unescaped = data.replaceAll('%0D', '\r').replaceAll('%0A', '\n').replaceAll('%25', '%');
    return name === undefined ? [] : [{ name, data: unescaped }];
  });
}

function parseOutputs(file: string): Record<string, string> {
  const entries = file.matchAll(/^([\w-]+)(?:=(.*)|<<(\S+)\n([\s\S]*?)\n\3)$/gm);
  return Object.fromEntries([...entries].map(([, name, line, , block]) => [name, line ?? block]));
}
