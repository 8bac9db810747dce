// What the event that starts a run tells about the `github` and `inputs` contexts.
import type { Definition } from '../definitions.js';
import { unknown, type Source } from '../values/unknown.js';
import { NULL, PartialObject, object, string, type Value } from '../values/value.js';
import { entriesOf, get, itemsOf, textOf, type Node } from '../yaml.js';

export interface Trigger {
  /** Undefined if a caller that we cannot see starts the run. */
  event?: string;
  refType?: 'branch' | 'tag' | 'pull';
  /** The filter that a pushed ref passed, such as `v*`. */
  filter?: string;
}

const BRANCH_EVENTS = ['schedule', 'merge_group', 'workflow_run', 'pull_request_target'];

/** Parts of `github.event`, and the only events that have them. */
const EVENT_FIELDS = new Map([
  ['action', /^(?!(push|schedule|workflow_dispatch|create|delete)$)/],
  ['client_payload', /^repository_dispatch$/],
  ['comment', /_comment$/],
  ['head_commit', /^push$/],
  ['inputs', /^workflow_dispatch$/],
  ['issue', /^issue/],
  ['merge_group', /^merge_group$/],
  ['number', /^pull_request/],
  ['pull_request', /^pull_request/],
  ['release', /^release$/],
  ['schedule', /^schedule$/],
  ['workflow_run', /^(workflow_run|deployment)/],
]);

const from = (source: Source, key: string, label = key) =>
  unknown(key, { label, sources: [source] });

const OWNER = from('repository', 'github.repository_owner');
export const REPOSITORY = `${OWNER}/${from('repository', 'github.event.repository.name')}`;
export const RUN_ID = unknown('github.run_id');
export const RUN_ATTEMPT = from('attempt', 'github.run_attempt');

/** These can differ between the jobs of a run. */
const JOB_PROPERTY =
  /^(action|env$|output$|path$|state$|step_summary$|workspace$|token$|event_path$|job_)/;

/** With more filters than this, the name of a pushed ref is unknown. */
const MAX_FILTERS = 4;

/** Pushes of a branch and of a tag are different triggers, since so many conditions test for that. */
function pushTriggers(settings: Node | undefined): Trigger[] {
  const keys = entriesOf(settings).map(({ key }) => textOf(key));
  const types = ['branch', 'tag'] as const;
  const listed = types.filter((type) => keys.some((key) => key.startsWith(type)));
  return (listed.length > 0 ? listed : types).flatMap((refType) => {
    const all = itemsOf(get(settings, refType === 'tag' ? 'tags' : 'branches')).map(textOf);
    const filters = all.filter((each) => !each.startsWith('!'));
    const isListed = filters.length > 0 && filters.length <= MAX_FILTERS;
    return (isListed ? filters : [undefined]).map((filter) => ({ event: 'push', refType, filter }));
  });
}

function refTypesOf(event: string, settings: Node | undefined): Trigger['refType'][] {
  if (event === 'release') return ['tag'];
  if (BRANCH_EVENTS.includes(event)) return ['branch'];
  if (!event.startsWith('pull_request')) return [undefined];
  // Once a pull request is merged, the ref is its base branch.
  const types = itemsOf(get(settings, 'types')).map(textOf);
  if (!types.includes('closed')) return ['pull'];
  return types.length > 1 ? ['pull', 'branch'] : ['branch'];
}

export function triggersOf(definition: Definition): Trigger[] {
  const events = definition.kind === 'workflow' ? definition.events : [];
  return events
    .filter((event) => event !== 'workflow_call')
    .flatMap((event) => {
      const settings = get(definition.node, 'on', event);
      return event === 'push'
        ? pushTriggers(settings)
        : refTypesOf(event, settings).map((refType) => ({ event, refType }));
    });
}

export const describeTrigger = ({ event = 'a call', refType = 'branch', filter }: Trigger) =>
  event === 'push' ? `a push of ${filter ? `the ${refType} "${filter}"` : `a ${refType}`}` : event;

export function inputsOf(definition: Definition, { event }: Trigger): Value {
  if (event === undefined) return string(unknown('inputs'));
  const declared =
    event === 'workflow_dispatch' ? get(definition.node, 'on', event, 'inputs') : undefined;
  const names = entriesOf(declared).map(({ key }) => textOf(key));
  return object(names.map((name) => [name, string(unknown(`inputs.${name}`))]));
}

function refNameOf({ refType, filter = '*' }: Trigger): string {
  if (refType === 'pull') return `${from('event', 'github.event.number')}/merge`;
  const start = filter.replace(/(.?[?+]|[*[\\]).*/, '');
  if (start === filter) return start;
  return start
    ? start + from('event', `ref after ${start}`, '…')
    : from('event', 'github.ref_name');
}

function knownProperties(definition: Definition, trigger: Trigger) {
  const { event, refType } = trigger;
  const refName = refNameOf(trigger);
  const folder = refType && { branch: 'heads', tag: 'tags', pull: 'pull' }[refType];
  const hasBranches = event === undefined || event.startsWith('pull_request');
  return new Map<string, string | undefined>([
    ['event_name', event],
    ['ref', folder ? `refs/${folder}/${refName}` : `refs/${from('event', 'github.ref', '…')}`],
    ['ref_name', refName],
    ['ref_type', refType === 'pull' ? 'branch' : refType],
    ['head_ref', hasBranches ? from('event', 'github.head_ref') : ''],
    ['base_ref', hasBranches ? from('event', 'github.base_ref') : ''],
    ['repository_owner', OWNER],
    ['repository', REPOSITORY],
    ['run_id', RUN_ID],
    ['run_attempt', RUN_ATTEMPT],
    ['workflow', event && (textOf(get(definition.node, 'name')) || definition.node.file.path)],
  ]);
}

/** Returns a function that gives one job's `github` context. */
export function githubContexts(definition: Definition, trigger: Trigger) {
  const { event } = trigger;
  const properties = knownProperties(definition, trigger);
  const payload = new PartialObject(from('event', 'github.event'), (key) =>
    event === undefined || (EVENT_FIELDS.get(key)?.test(event) ?? true) ? undefined : NULL,
  );
  return (id: string, jobId: string | undefined) =>
    new PartialObject(unknown(`${id} github`, 'github'), (key) => {
      if (key === 'event') return payload;
      if (JOB_PROPERTY.test(key)) return undefined;
      return string((key === 'job' ? jobId : properties.get(key)) ?? unknown(`github.${key}`));
    });
}
