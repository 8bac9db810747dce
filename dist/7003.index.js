export const id = 7003;
export const ids = [7003];
export const modules = {

/***/ 27003:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  "default": () => (/* binding */ audit_workflows)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./build/platform/text.js
var platform_text = __webpack_require__(74031);
// EXTERNAL MODULE: ./build/workflow/index.js + 25 modules
var workflow = __webpack_require__(75016);
;// CONCATENATED MODULE: ./build/audit/downloads.js
// What a step downloads.

const isSet = (text) => (0,workflow/* knownParts */.s8)(text).some(Boolean);
function isFromElsewhere(step, input) {
    const own = input === 'run-id' ? workflow/* RUN_ID */.UC : workflow/* REPOSITORY */.Bw;
    return (0,workflow/* inputOf */.wg)(step, input) !== '' && (0,workflow/* inputOf */.wg)(step, input) !== own;
}
function ignoredInputOf(step, isMerge) {
    const [name, pattern] = [(0,workflow/* inputOf */.wg)(step, 'name'), (0,workflow/* inputOf */.wg)(step, 'pattern')];
    const runInput = isFromElsewhere(step, 'run-id')
        ? 'run-id'
        : isSet((0,workflow/* inputOf */.wg)(step, 'workflow')) && 'workflow';
    if (runInput && !(0,workflow/* inputOf */.wg)(step, 'github-token')) {
        return {
            input: runInput,
            message: `"${runInput}" cannot select another run without "github-token".`,
            remedy: 'Set "github-token" to a token with the "actions: read" permission.',
        };
    }
    if (!isMerge && /[*?]/.test(name)) {
        return {
            input: 'name',
            message: '"name" is not a glob, and no artifact can have "*" or "?" in its name.',
            remedy: 'Change "name" to "pattern".',
        };
    }
    const winner = ['name', 'artifact-ids'].find((input) => isSet((0,workflow/* inputOf */.wg)(step, input)));
    if (!isMerge && winner && isSet(pattern)) {
        return {
            input: 'pattern',
            message: `"pattern" is ignored because "${winner}" is set.`,
            remedy: `Remove "${winner}" to download all that the pattern matches.`,
        };
    }
    if (pattern.includes('\n') && !step.action?.name.startsWith('ci-guard')) {
        return {
            input: 'pattern',
            message: 'The lines of "pattern" are read as one glob, which matches no artifact.',
            remedy: 'Join them as "{first-*,second-*}", or use safe-fetch, which reads one glob per line.',
        };
    }
    return undefined;
}
function selectionOf(step, isMerge) {
    const name = isMerge ? '' : (0,workflow/* inputOf */.wg)(step, 'name');
    const pattern = (0,workflow/* inputOf */.wg)(step, 'pattern');
    const isOtherRun = ['workflow', 'branch', 'commit'].some((input) => (0,workflow/* inputOf */.wg)(step, input)) ||
        ((0,workflow/* inputOf */.wg)(step, 'github-token') &&
            (isFromElsewhere(step, 'run-id') || isFromElsewhere(step, 'repository')));
    const isUnknown = isOtherRun || (0,workflow/* inputOf */.wg)(step, 'artifact-ids') || !(0,workflow/* isKnown */.qE)((0,workflow/* inputOf */.wg)(step, 'source'));
    if (isUnknown || (name && pattern && !isSet(name)))
        return { by: 'unknown', text: '' };
    if (name)
        return { by: 'name', text: name };
    return /^\**$/.test(pattern) ? { by: 'everything', text: '*' } : { by: 'pattern', text: pattern };
}
function downloadOf(step) {
    const action = step.action?.name;
    const isMerge = action === workflow/* MERGE_ARTIFACTS */.D_ || action === 'ci-guard/merge-artifacts';
    if (!isMerge && action !== workflow/* DOWNLOAD_ARTIFACT */.ew && action !== 'ci-guard/safe-fetch')
        return undefined;
    const source = (0,workflow/* inputOf */.wg)(step, 'source');
    if (isSet(source) && source.toLowerCase() !== 'artifacts')
        return undefined;
    const ignored = ignoredInputOf(step, isMerge);
    const selection = selectionOf(step, isMerge);
    const merges = isMerge
        ? (0,workflow/* flagOf */.iP)(step, 'separate-directories') === false
        : (0,workflow/* flagOf */.iP)(step, 'merge-multiple') === true;
    // Its other faults would only be echoes of this one.
    return { step, ...selection, ...(ignored && { by: 'unknown' }), merges, ignored };
}

// EXTERNAL MODULE: ./node_modules/minimatch/dist/esm/index.js + 7 modules
var esm = __webpack_require__(33581);
// EXTERNAL MODULE: ./build/naming/index.js + 3 modules
var naming = __webpack_require__(53118);
;// CONCATENATED MODULE: ./build/audit/matching.js
// Matches a download's name or pattern with the names of uploads, where parts of both may be unknown.



/** With more alternatives in braces than this, a pattern counts as unknown. */
const MAX_ALTERNATIVES = 1000;
/** What a glob matches cannot be told from a part of the name if it has these. */
const NEEDS_WHOLE_NAME = /[?[(\\]/;
/** minimatch backtracks, so a glob that needs it may have only this many wildcards. */
const MAX_WILDCARDS = 3;
const parsed = new Map();
function parseGlobs(pattern) {
    if (parsed.has(pattern))
        return parsed.get(pattern);
    const lines = pattern.split('\n').map((line) => line.trim());
    const globs = lines.filter(Boolean).map((line) => {
        const options = { braceExpandMax: MAX_ALTERNATIVES + 1 };
        const matcher = new esm.Minimatch(line, { ...options, flipNegate: true });
        return {
            excludes: matcher.negate,
            alternatives: (0,esm.braceExpand)(matcher.pattern, options).map((glob) => glob.replace(/^(\*\*\/+)+/, '')),
            matcher,
        };
    });
    const isSmall = globs.every(({ alternatives }) => alternatives.length <= MAX_ALTERNATIVES);
    parsed.set(pattern, isSmall ? globs : undefined);
    return parsed.get(pattern);
}
/** Undefined if it depends on what the unknown parts are. */
function globMatches({ matcher, alternatives }, name) {
    const { pattern } = matcher;
    const isExact = (0,workflow/* isKnown */.qE)(name) && (0,workflow/* isKnown */.qE)(pattern);
    if (!NEEDS_WHOLE_NAME.test(pattern)) {
        // A wildcard does not match the dot of a hidden name.
        const matches = alternatives.some((glob) => (0,workflow/* fits */.lA)(glob.split('*'), name) && name.startsWith('.') === glob.startsWith('.'));
        if (matches || isExact)
            return matches;
    }
    else if (isExact && pattern.split(/[*+]/).length <= MAX_WILDCARDS + 1) {
        return matcher.match(name);
    }
    const wildcard = (0,workflow/* unknown */.L5)('a wildcard');
    const loose = (glob) => glob.replace(/[!+@*?]?[[(\\].*[\])]|\\|[*?]+/g, wildcard);
    return alternatives.some((glob) => (0,workflow/* mayEqual */.kw)(loose(glob), name)) ? undefined : false;
}
/** Whether the download takes an artifact of this name. Undefined if the files do not tell. */
function takes({ by, text }, name) {
    if (by === 'everything')
        return true;
    if (by === 'name') {
        return text === name || (!(0,naming/* illegalCharacterIn */.lT)(text) && (0,workflow/* mayEqual */.kw)(text, name) ? undefined : false);
    }
    const globs = by === 'pattern' ? parseGlobs(text) : undefined;
    if (!globs)
        return undefined;
    const results = (excludes) => globs.filter((glob) => glob.excludes === excludes).map((glob) => globMatches(glob, name));
    const [included, excluded] = [results(false), results(true)];
    if (excluded.includes(true) || (included.length > 0 && included.every((each) => each === false)))
        return false;
    return (included.length === 0 || included.includes(true)) && !excluded.includes(undefined)
        ? true
        : undefined;
}
/** Matching every download with every upload would take quadratic time in a large matrix. */
const GRAM_LENGTH = 4;
function gramsOf(text) {
    return Array.from({ length: text.length - GRAM_LENGTH + 1 }, (_, i) => text.slice(i, i + GRAM_LENGTH));
}
/** Finds the uploads that a download takes for certain. */
class UploadIndex {
    byName = new Map();
    byGram;
    found = new Map();
    constructor(uploads) {
        for (const upload of uploads.filter(({ isCertain }) => isCertain)) {
            const same = this.byName.get(upload.name) ?? [];
            this.byName.set(upload.name, same);
            same.push(upload);
        }
    }
    /** The uploads that have one name, for each name. */
    groups() {
        return this.byName.values();
    }
    takenBy(download) {
        const { by, text } = download;
        if (by === 'unknown')
            return [];
        if (by === 'name')
            return this.byName.get(text) ?? [];
        const uploads = this.found.get(text) ??
            this.candidates(text).flatMap((name) => takes(download, name) ? (this.byName.get(name) ?? []) : []);
        this.found.set(text, uploads);
        return uploads;
    }
    /** The names that contain the rarest run of plain characters in the pattern. */
    candidates(pattern) {
        const includes = parseGlobs(pattern)?.filter(({ excludes }) => !excludes) ?? [];
        const grams = includes
            .flatMap(({ alternatives }) => alternatives)
            .map((glob) => glob
            .replace(/[!+@*?]?[[(\\].*/, '')
            .split(/[*?]/)
            .flatMap(gramsOf));
        if (grams.length === 0 || grams.some(({ length }) => length === 0))
            return [...this.byName.keys()];
        const byGram = (this.byGram ??= this.indexGrams());
        const rarest = (all) => all.map((gram) => byGram.get(gram) ?? []).reduce((a, b) => (b.length < a.length ? b : a));
        return [...new Set(grams.flatMap(rarest))];
    }
    indexGrams() {
        const byGram = new Map();
        for (const name of this.byName.keys()) {
            for (const gram of new Set(gramsOf(name))) {
                const names = byGram.get(gram) ?? [];
                byGram.set(gram, names);
                names.push(name);
            }
        }
        return byGram;
    }
}

;// CONCATENATED MODULE: ./build/audit/deletions.js
// Steps that delete artifacts, after which a name is free again.



const DELETING_ACTION = /(delete|remove|clean).*artifact|artifact.*(delete|remove|clean)/;
function deletionOf(step) {
    const anything = { step, by: 'unknown', text: '' };
    const deletesMerged = (0,workflow/* flagOf */.iP)(step, 'delete-merged');
    if (deletesMerged !== false)
        return (deletesMerged && downloadOf(step)) || anything;
    if (DELETING_ACTION.test(step.action?.name ?? '')) {
        const names = (0,workflow/* inputOf */.wg)(step, 'name');
        return names ? { step, by: 'pattern', text: names } : anything;
    }
    const script = (0,workflow/* scriptOf */.Fl)(step.definition);
    const callsApi = script.includes('deleteArtifact') ||
        (script.includes('DELETE') && script.includes('artifacts'));
    return callsApi ? anything : undefined;
}
/** Whether the artifact is gone when `later` runs. Undefined if the files do not tell. */
function isDeletedBefore(later, { step, name }, deletions) {
    const results = deletions
        .filter((each) => (0,workflow/* orderOf */.mJ)(step, each.step) === 'before' && (0,workflow/* orderOf */.mJ)(each.step, later) === 'before')
        .map((each) => {
        const alwaysRuns = !each.step.onlyOnFailure && [true, later.condition].includes(each.step.condition);
        const taken = takes(each, name);
        return taken && !alwaysRuns ? undefined : taken;
    });
    return results.includes(true) || (results.includes(undefined) ? undefined : false);
}

;// CONCATENATED MODULE: ./build/audit/uploads.js
// Which artifacts a step uploads.

/** `*` is text that we cannot know, and `{input=default}` is an input. */
const WELL_KNOWN = new Map([
    ['actions/upload-pages-artifact', { always: '{name=github-pages}' }],
    ['anchore/sbom-action', { sometimes: ['{artifact-name=*}'] }],
    ['docker/bake-action', { sometimes: ['*.dockerbuild'] }],
    ['docker/build-push-action', { sometimes: ['*.dockerbuild'] }],
    ['flatpak/flatpak-github-actions/flatpak-builder', { sometimes: ['*'] }],
    ['gitleaks/gitleaks-action', { sometimes: ['gitleaks-results.sarif'] }],
    ['gradle/actions/dependency-submission', { sometimes: ['dependency-graph_*'] }],
    ['gradle/actions/setup-gradle', { sometimes: ['dependency-graph_*'] }],
    ['hashicorp/actions-docker-build', { sometimes: ['*'] }],
    ['hashicorp/actions-go-build', { sometimes: ['*'] }],
    [
        'hynek/build-and-inspect-python-package',
        {
            always: 'Packages{upload-name-suffix=}',
            sometimes: ['Package Metadata{upload-name-suffix=}', 'PyPI README{upload-name-suffix=}'],
        },
    ],
    ['jetbrains/qodana-action', { sometimes: ['{artifact-name=qodana-report}'] }],
    ['py-cov-action/python-coverage-comment-action', { sometimes: ['*'] }],
    ['sigstore/gh-action-sigstore-python', { sometimes: ['signing-artifacts-*'] }],
    ['tauri-apps/tauri-action', { sometimes: ['*'] }],
    ['treosh/lighthouse-ci-action', { sometimes: ['{artifactname=lighthouse-results}'] }],
    ['withastro/action', { sometimes: ['github-pages'] }],
    ['zaproxy/action-api-scan', { sometimes: ['{artifact_name=zap_scan}'] }],
    ['zaproxy/action-baseline', { sometimes: ['{artifact_name=zap_scan}'] }],
    ['zaproxy/action-full-scan', { sometimes: ['{artifact_name=zap_scan}'] }],
]);
/** Actions that upload nothing, or only what `uploadsOf` knows. */
const FAMILIAR = [
    /^ci-guard($|\/)/,
    /^(actions|aws-actions|azure|docker|google-github-actions)\//,
    /^(pypa\/(cibuildwheel|gh-action-pypi-publish)|nick-(fields|invision)\/retry)$/,
    /^[^./]+\/(setup-[^/]*|[^/]*-toolchain|rust-cache|install-action)$/,
];
/** Such as a wrapper around upload-artifact, or one that retries the `action` that it is given. */
const NAMED_LIKE_AN_UPLOAD = /(upload|merge|publish|store).*artifact|artifact.*(upload|merge)/;
const UPLOADING_SCRIPT = /@actions\/artifact|uploadArtifact|ACTIONS_R(ESULTS_URL|UNTIME_TOKEN)/;
/** An action about which nothing is known, so it may upload anything. */
const isUnfamiliar = ({ action }) => action !== undefined &&
    !WELL_KNOWN.has(action.name) &&
    !FAMILIAR.some((each) => each.test(action.name));
const anyText = (step) => (0,workflow/* unknown */.L5)(`${step.job.id} ${step.index} upload`, '…');
/** Without a zip, the artifact is named after the file. */
function fileNameOf(step) {
    const name = (0,workflow/* inputOf */.wg)(step, 'path').split(/[\\/]/).at(-1) ?? '';
    return (0,workflow/* isKnown */.qE)(name) && !/[*?[\n]/.test(name) ? name : anyText(step);
}
function nameOf(step) {
    const action = step.action?.name;
    const given = (0,workflow/* inputOf */.wg)(step, 'name');
    if (action === workflow/* MERGE_ARTIFACTS */.D_ || action === 'ci-guard/merge-artifacts')
        return given || 'merged-artifacts';
    if (action !== workflow/* UPLOAD_ARTIFACT */.pv && action !== 'ci-guard/safe-upload')
        return undefined;
    if (/^s3:/i.test((0,workflow/* inputOf */.wg)(step, 'destination')))
        return undefined;
    const isUnique = action === workflow/* UPLOAD_ARTIFACT */.pv ? false : (0,workflow/* flagOf */.iP)(step, 'unique', true);
    const isZipped = (step.action?.major ?? 7) < 7 && action === workflow/* UPLOAD_ARTIFACT */.pv
        ? true
        : (0,workflow/* flagOf */.iP)(step, 'archive', true);
    if (isUnique === undefined || isZipped === undefined)
        return anyText(step);
    if (isUnique)
        return ((0,workflow/* uniqueNameOf */._E)(step).name + (isZipped ? '' : (0,workflow/* unknown */.L5)(`extension ${(0,workflow/* inputOf */.wg)(step, 'path')}`, '…')));
    return isZipped ? given || 'artifact' : fileNameOf(step);
}
function uploadsOf(step) {
    const name = nameOf(step);
    if (name !== undefined) {
        const isCertain = (0,workflow/* isKnown */.qE)((0,workflow/* inputOf */.wg)(step, 'destination'));
        return [{ step, name, isCertain, overwrite: (0,workflow/* flagOf */.iP)(step, 'overwrite') }];
    }
    const action = step.action?.name ?? '';
    const mayUpload = step.action?.isMissing === true ||
        (isUnfamiliar(step) && NAMED_LIKE_AN_UPLOAD.test(`${action} ${(0,workflow/* inputOf */.wg)(step, 'action')}`)) ||
        UPLOADING_SCRIPT.test((0,workflow/* scriptOf */.Fl)(step.definition));
    const { always, sometimes = mayUpload ? ['*'] : [] } = WELL_KNOWN.get(action) ?? {};
    return [...(always ? [always] : []), ...sometimes].map((template) => ({
        step,
        name: template.replace(/\{(.*)=(.*)\}|\*/, (_, input, fallback) => {
            const text = input === undefined ? '*' : (0,workflow/* inputOf */.wg)(step, input) || (fallback ?? '');
            return text === '*' ? anyText(step) : text;
        }),
        isCertain: template === always,
        overwrite: false,
    }));
}

;// CONCATENATED MODULE: ./build/audit/artifacts.js
// The uploads and downloads of a run, which most rules are about.





/** The most uploads that one step is compared with, in all the jobs of its matrix together. */
const MAX_MATCHES = 20_000;
function chooseDownloads(downloads, index) {
    const distinct = twoOfEach(downloads.filter(({ by }) => by !== 'unknown'), ({ step, text }) => `${siteOf(step)} ${text} ${step.condition === true}`);
    const matches = new Map();
    const chosen = { distinctDownloads: [], skippedDownloads: [] };
    for (const download of distinct) {
        const site = siteOf(download.step);
        const count = matches.get(site) ?? 0;
        chosen[count < MAX_MATCHES ? 'distinctDownloads' : 'skippedDownloads'].push(download);
        if (count < MAX_MATCHES)
            matches.set(site, count + index.takenBy(download).length);
    }
    return chosen;
}
function withArtifacts(run) {
    const uploads = run.steps.flatMap(uploadsOf);
    const downloads = run.steps.flatMap((step) => downloadOf(step) ?? []);
    const index = new UploadIndex(uploads);
    const deletions = twoOfEach(run.steps.flatMap((step) => deletionOf(step) ?? []), ({ step }) => siteOf(step));
    return { ...run, uploads, downloads, index, deletions, ...chooseDownloads(downloads, index) };
}
/** The value of the first of these inputs that the step has, or else its `uses`. */
function placeOf({ definition: { node, uses } }, ...inputs) {
    return inputs.map((input) => (0,workflow/* get */.Jt)(node, 'with', input)).find(Boolean) ?? uses ?? node;
}
const placeOfUpload = ({ step }) => placeOf(step, 'name');
const placeOfDownload = ({ step, by }) => placeOf(step, by === 'name' ? 'name' : 'pattern');
const idOf = ({ file, start }) => `${file.path}:${start}`;
/** The same for a step in every job of a matrix, and different for each way to reach the step. */
function siteOf({ job, parents, definition }) {
    const jobs = (0,workflow/* callChain */.ex)(job).map(({ definition }) => definition.kind === 'job' ? definition.key : definition.node);
    return [...jobs, ...[...parents, definition].map(({ node }) => node)].map(idOf).join(' ');
}
/** Keeps two of each kind. That is enough to compare a matrix's jobs with each other. */
function twoOfEach(items, kindOf) {
    const counts = new Map();
    return [...items].filter((item) => {
        const kind = kindOf(item);
        counts.set(kind, (counts.get(kind) ?? 0) + 1);
        return (counts.get(kind) ?? 0) <= 2;
    });
}
/** The step, or a composite action around it, does not fail the job. */
const continuesOnError = ({ definition, parents }) => [definition, ...parents].some(({ node }) => {
    const setting = (0,workflow/* get */.Jt)(node, 'continue-on-error');
    return setting?.kind === 'scalar' && setting.value !== false;
});

;// CONCATENATED MODULE: ./build/audit/ignore.js
// `# ci-guard: ignore[rule]` comments.

const IGNORE = /\bci-guard ?: *ignore *\[([^\]]{0,500})\]/gi;
/** What can stand between a comment and the step below it: a dash, an anchor and comments. */
const NO_CONTENT = /^(- *)?(&\S+ *)?(#.*)?$/;
const lineText = ({ text, lines: { lineStarts } }, line) => text.slice(lineStarts[line - 1], lineStarts[line]).replace(/\r?\n$/, '');
/** The rules that the comments on a line name. */
function rulesIgnoredOn(file, line) {
    const comment = /#.*/.exec(lineText(file, line))?.[0] ?? '';
    const lists = [...comment.matchAll(IGNORE)].map(([, list = '']) => list);
    return lists.flatMap((list) => list.toLowerCase().split(/[\s,]+/)).filter(Boolean);
}
/** A mapping's own range takes in the comments above the next step. */
function extentOf({ node }) {
    const inside = (0,workflow/* scalarsIn */.PX)(node).filter(({ start }) => start >= node.start && start < node.end);
    return { ...node, end: inside.reduce((end, scalar) => Math.max(end, scalar.end), node.start) };
}
/** Whether a comment on the place's lines, or directly above them, names the rule. */
function isIgnoredAt({ file, start, end }, rule) {
    const { line: top, column } = (0,workflow/* positionOf */.df)({ file, start });
    const indent = (line) => lineText(file, line).search(/\S/);
    const isBare = (line) => indent(line) >= 0 && NO_CONTENT.test(lineText(file, line).trim());
    // A comment that is indented further than a step's keys is inside that step.
    const isInside = (line) => indent(line) >= column && lineText(file, line).trim().startsWith('#');
    let first = top;
    while (first > 1 && isBare(first - 1) && !isInside(first - 1))
        first--;
    let last = (0,workflow/* positionOf */.df)({ file, start: Math.max(start, end - 1) }).line;
    while (last < file.lines.lineStarts.length && isInside(last + 1))
        last++;
    const lines = Array.from({ length: last - first + 1 }, (_, index) => first + index);
    return lines.some((line) => rulesIgnoredOn(file, line).includes(rule));
}

;// CONCATENATED MODULE: ./build/audit/rule.js
/** The most severe first. */
const SEVERITIES = ['error', 'warning', 'note'];

;// CONCATENATED MODULE: ./build/audit/findings.js
// Collects what the rules report: one finding for each place and way to reach it.




const isRun = (step) => step !== undefined && 'definition' in step;
/** The fault's job, after the jobs that call it. */
function jobsOf({ step, job }) {
    const owners = isRun(step)
        ? (0,workflow/* callChain */.ex)(step.job).map(({ definition }) => definition)
        : [step?.owner ?? job];
    return owners.filter((owner) => owner?.kind === 'job');
}
/** The step, and the steps that use the composite actions around it. */
const stepsOf = (step) => isRun(step) ? [...step.parents, step.definition] : step ? [step] : [];
function isIgnored(fault, rule) {
    const places = [fault, ...(fault.other ? [fault.other] : [])].flatMap((side) => [
        ...stepsOf(side.step).map(extentOf),
        ...jobsOf(side).map(({ key }) => key),
    ]);
    return [...(fault.step ? [] : [fault.place]), ...places].some((place) => isIgnoredAt(place, rule));
}
const countOf = ({ findings }, severity) => findings.filter((finding) => finding.severity === severity).length;
class FindingList {
    findings = new Map();
    undecided = new Set();
    judged = new Set();
    add(rule, result) {
        if ('undecided' in result) {
            this.undecided.add(result.undecided.definition);
            return;
        }
        const { severity, place, step, other, message, remedy = rule.remedy } = result;
        const job = jobsOf(result).at(-1)?.id ?? 'none';
        // One job can reach a step in several ways, and each is a fault of its own.
        const route = stepsOf(step).map(({ node }) => node.start);
        const key = [rule.id, place.file.path, place.start, job, ...route].join('\n');
        const earlier = this.findings.get(key);
        if (earlier && SEVERITIES.indexOf(earlier.severity) <= SEVERITIES.indexOf(severity))
            return;
        if (step)
            this.judged.add(isRun(step) ? step.definition : step);
        if (isIgnored(result, rule.id))
            return;
        const position = { file: place.file.path, ...(0,workflow/* positionOf */.df)(place) };
        const elsewhere = other?.place === place ? undefined : other?.place;
        this.findings.set(key, {
            rule: rule.id,
            severity,
            ...position,
            job,
            message,
            remedy,
            place,
            other: elsewhere,
        });
    }
    addUndecided(step) {
        this.undecided.add(step);
    }
    sorted() {
        return [...this.findings.values()].sort((a, b) => (0,platform_text/* compareText */.n6)(a.file, b.file) ||
            a.line - b.line ||
            a.column - b.column ||
            (0,platform_text/* compareText */.n6)(a.rule, b.rule));
    }
    /** The steps that could not be judged, and have no finding. */
    undecidedSteps() {
        return [...this.undecided].filter((step) => !this.judged.has(step));
    }
}

;// CONCATENATED MODULE: ./build/audit/describe.js
// How messages name jobs, steps and artifacts.



const MAX_VALUES = 3;
const quoted = (text) => `"${(0,platform_text/* truncate */.xv)((0,workflow/* display */.Vy)(text), 200).replace(/\r?\n/g, '\\n')}"`;
function valuesOf({ matrix }) {
    return (0,naming/* leavesOf */.wf)(JSON.parse((0,workflow/* keyOf */.TN)(matrix)))
        .filter(({ value }) => value !== '' && (0,workflow/* isKnown */.qE)(String(value)))
        .map(({ path, value }) => `${path}: ${(0,platform_text/* truncate */.xv)(String(value).replace(/\s+/g, ' '), 40)}`);
}
/** Shows the matrix values that tell it from `other`, a job of the same matrix. */
function describeOne(job, other) {
    if (job.definition.kind === 'composite')
        return 'this action';
    const isSibling = other !== job && other?.definition === job.definition && other.caller === job.caller;
    const shared = new Set(isSibling ? valuesOf(other) : []);
    const values = valuesOf(job).filter((value) => !shared.has(value));
    const shown = values.length > MAX_VALUES ? [...values.slice(0, MAX_VALUES), '…'] : values;
    if (isSibling && shown.length === 0)
        shown.push(`matrix job ${job.index + 1}`);
    return `"${job.definition.id}"${shown.length > 0 ? ` (${shown.join(', ')})` : ''}`;
}
/** `"release" / "build" (os: linux)` */
function describeJob(job, other) {
    const others = other ? (0,workflow/* callChain */.ex)(other) : [];
    return (0,workflow/* callChain */.ex)(job)
        .map((each, depth) => describeOne(each, others[depth]))
        .join(' / ');
}
/** The subject of a sentence about two steps: `Jobs "a" and "b"`. */
function describeBoth(a, b) {
    if (a.job !== b.job)
        return `Jobs ${describeJob(a.job, b.job)} and ${describeJob(b.job, a.job)}`;
    const depth = a.parents.findIndex((parent, index) => parent !== b.parents[index]);
    const line = ({ parents, definition }) => (0,workflow/* positionOf */.df)((parents[depth < 0 ? a.parents.length : depth] ?? definition).node).line;
    return `The steps on lines ${line(a)} and ${line(b)} of ${describeJob(a.job)}`;
}
/** The start of a sentence: `Job "a" downloads "wheels"`. */
function describeDownload({ step, by, text }, other) {
    const subject = step.job.definition.kind === 'job' ? `Job ${describeJob(step.job, other)}` : 'This action';
    if (by === 'name')
        return `${subject} downloads ${quoted(text)}`;
    if (by === 'pattern')
        return `${subject} downloads the pattern ${quoted(text)}`;
    const hasEmptyName = (0,workflow/* get */.Jt)(step.definition.node, 'with', 'name') && !(0,workflow/* inputOf */.wg)(step, 'name');
    return `${subject} downloads all artifacts${hasEmptyName ? ' (its "name" is empty)' : ''}`;
}

;// CONCATENATED MODULE: ./build/audit/rules/attempt-in-name.js




const attemptInName = {
    id: 'attempt-in-name',
    title: "A download uses its own attempt number for another job's artifact",
    severity: 'Error.',
    description: '"Re-run failed jobs" does not rerun a job that passed, so its artifact keeps the old attempt number. A later job that builds the name from its own `github.run_attempt` then looks for an artifact that does not exist.',
    remedy: 'Pass the name in an output of the job that uploads, or leave the attempt out of it.',
    example: `
 build:
   runs-on: ubuntu-latest
+  outputs:
+    artifact: app-\${{ github.run_attempt }}
   steps:
     - uses: actions/upload-artifact@v7
       with:
         name: app-\${{ github.run_attempt }}
         path: dist
 test:
   needs: build
   runs-on: ubuntu-latest
   steps:
     - uses: actions/download-artifact@v8
       with:
-        name: app-\${{ github.run_attempt }}
+        name: \${{ needs.build.outputs.artifact }}`,
    *checkRun(run) {
        // A condition on the attempt shows that its author has thought of reruns.
        const suspects = run.distinctDownloads.filter(({ text, step }) => text.includes(workflow/* RUN_ATTEMPT */.qU) && !(0,workflow/* sourcesOf */.u0)(String(step.condition)).includes('attempt'));
        for (const download of twoOfEach(suspects, ({ step }) => siteOf(step))) {
            const { step } = download;
            const certain = run.index.takenBy(download);
            const possible = certain.length > 0
                ? certain
                : run.uploads.filter((each) => each.isCertain && takes(download, each.name) !== false);
            const earlier = possible.filter((upload) => (0,workflow/* orderOf */.mJ)(upload.step, step) === 'before');
            const [upload] = earlier;
            if (!upload || earlier.some((each) => each.step.job === step.job))
                continue;
            yield {
                severity: 'error',
                place: placeOfDownload(download),
                step,
                other: { step: upload.step, place: placeOfUpload(upload) },
                message: `${describeDownload(download)}. If it is rerun without ${describeJob(upload.step.job)}, which uploads that, the attempt numbers differ.`,
            };
        }
    },
};

;// CONCATENATED MODULE: ./build/audit/rules/docker-build-record.js



/** The first major version that uploads a record. */
const BUILDERS = new Map([
    ['docker/build-push-action', 6],
    ['docker/bake-action', 5],
]);
function uploadsRecord({ action, env }) {
    const since = BUILDERS.get(action?.name ?? '');
    const isOn = (name) => /^(true)?$/i.test(env.get(name) ?? '');
    return (since !== undefined &&
        (action?.major ?? since) >= since &&
        isOn('DOCKER_BUILD_SUMMARY') &&
        isOn('DOCKER_BUILD_RECORD_UPLOAD') &&
        /^(false)?$/i.test(env.get('DOCKER_BUILD_NO_SUMMARY') ?? ''));
}
const dockerBuildRecord = {
    id: 'docker-build-record',
    title: 'A download of all artifacts takes Docker build records',
    severity: 'Warning.',
    description: 'docker/build-push-action 6 and docker/bake-action 5, and later versions, upload a `.dockerbuild` record that is not a zip. A download of all artifacts takes it too. Before version 8, download-artifact fails on it. Since then, it lands among your files.',
    remedy: 'Set "pattern" to the artifacts that you need, or set DOCKER_BUILD_RECORD_UPLOAD to false for the build.',
    example: `
 build:
   runs-on: ubuntu-latest
   steps:
     - uses: docker/build-push-action@v6
     - uses: actions/upload-artifact@v7
       with: { name: digests-amd64, path: digests }
 publish:
   needs: build
   runs-on: ubuntu-latest
   steps:
     - uses: actions/download-artifact@v8
+      with: { pattern: digests-* }`,
    *checkRun(run) {
        const builds = twoOfEach(run.steps.filter(uploadsRecord), siteOf);
        for (const download of run.distinctDownloads) {
            const { step, by } = download;
            if (by !== 'everything' ||
                !step.action?.name.startsWith('actions/') ||
                (step.action.major ?? 4) < 4)
                continue;
            // The record is uploaded at the end of the job.
            const build = builds.find((each) => each.job !== step.job &&
                (0,workflow/* orderOf */.mJ)(each, step) !== 'after' &&
                (0,workflow/* canBothHold */.RP)(each.condition, step.condition) !== false);
            if (!build)
                continue;
            yield {
                severity: 'warning',
                place: placeOfDownload(download),
                step,
                other: { step: build, place: placeOf(build) },
                message: `${describeDownload(download)}, including the build record that ${build.action?.name ?? ''} uploads in ${describeJob(build.job)}.`,
            };
        }
    },
};

;// CONCATENATED MODULE: ./build/audit/rules/ignored-input.js



/** The inputs of the actions that ours replace, and ours that do the same. */
const EQUIVALENTS = new Map([
    ['attempt_delay', 'delay'],
    ['attempt_limit', 'max-attempts'],
    ['if_no_artifact_found', 'if-no-match'],
    ['on_retry_command', 'before-retry'],
    ['retry_on_exit_code', 'retry-on'],
    ['retry_wait_seconds', 'delay'],
    ['timeout_minutes', 'timeout'],
    ['timeout_seconds', 'timeout'],
]);
const ignoredInput = {
    id: 'ignored-input',
    title: 'An input has no effect',
    severity: 'Error.',
    description: "A download has `pattern` beside `name`, a glob in `name`, `run-id` or `workflow` without a token, or several lines in download-artifact's `pattern`. Or one of ci-guard's actions has an input that it does not declare, such as `timeout_minutes` from another retry action. The runner only warns about that, and the time limit is lost.",
    remedy: 'Remove the input, or use the one that does what you meant.',
    example: `
 test:
   runs-on: ubuntu-latest
   steps:
     - uses: org/ci-guard/safe-retry@v1
       with:
         command: make test
-        timeout_minutes: 10
+        timeout: 10m`,
    *checkRun(run) {
        for (const { step, ignored } of run.downloads) {
            if (!ignored)
                continue;
            const { input, message, remedy } = ignored;
            yield { severity: 'error', place: placeOf(step, input), step, message, remedy };
        }
    },
    *checkFile(definition, project, own) {
        for (const step of (0,workflow/* stepsOf */.B_)(definition)) {
            const action = project.actionOf(step)?.name ?? '';
            const declared = own.get(action)?.inputs;
            for (const { key } of declared ? (0,workflow/* entriesOf */.Mc)((0,workflow/* get */.Jt)(step.node, 'with')) : []) {
                const name = (0,workflow/* textOf */.b6)(key).toLowerCase();
                if (declared?.includes(name))
                    continue;
                const meant = [name.replaceAll('_', '-'), EQUIVALENTS.get(name)].find((each) => each && declared?.includes(each));
                yield {
                    severity: 'error',
                    place: key,
                    step,
                    message: `${action.replace('ci-guard/', '')} has no input ${(0,platform_text/* quote */.hD)((0,workflow/* textOf */.b6)(key))}, so it is ignored.`,
                    remedy: meant && `Use "${meant}", and check the form of its value in the manual.`,
                };
            }
        }
    },
};

;// CONCATENATED MODULE: ./build/audit/rules/illegal-name.js




function whatIsWrong({ name, isCertain }) {
    const character = isCertain ? (0,naming/* illegalCharacterIn */.lT)(name) : undefined;
    if (character)
        return `contain ${/\s/.test(character) ? 'a line break' : `the character ${character}`}`;
    return (0,workflow/* knownParts */.s8)(name).join('').length > naming/* MAX_ARTIFACT_NAME */.km
        ? `have over ${naming/* MAX_ARTIFACT_NAME */.km} characters`
        : undefined;
}
const illegalName = {
    id: 'illegal-name',
    title: "An artifact's name has a character that is not allowed",
    severity: 'Error.',
    description: 'A name cannot contain `"`, `:`, `<`, `>`, `|`, `*`, `?`, `\\`, `/` or a line break, or have over 256 characters. Such characters usually come from a matrix value like `linux/arm64`, or from `github.ref_name`, which is `123/merge` in a pull request.',
    remedy: 'Build the name from values that have no such character. Or use safe-upload, which makes a valid name from any matrix.',
    example: `
 build:
   strategy:
     matrix:
       platform: [linux/amd64, linux/arm64]
   runs-on: ubuntu-latest
   steps:
     - uses: actions/upload-artifact@v7
       with:
-        name: image-\${{ matrix.platform }}
+        name: image-\${{ strategy.job-index }}
         path: out`,
    *checkRun(run, others) {
        const wrongSteps = ({ uploads }) => new Set(uploads.filter(whatIsWrong).map(({ step }) => step.definition));
        const rightElsewhere = new Set(others.flatMap((other) => {
            const wrong = wrongSteps(other);
            return other.uploads.map(({ step }) => step.definition).filter((step) => !wrong.has(step));
        }));
        for (const upload of run.uploads) {
            const { step, name } = upload;
            const wrong = whatIsWrong(upload);
            if (!wrong)
                continue;
            const dependsOnTrigger = rightElsewhere.has(step.definition);
            if (dependsOnTrigger && step.condition !== true && !step.onlyOnFailure) {
                yield { undecided: step };
                continue;
            }
            const when = dependsOnTrigger ? ` on ${(0,workflow/* describeTrigger */.gb)(run.trigger)}` : '';
            yield {
                severity: 'error',
                place: placeOfUpload(upload),
                step,
                message: `In ${describeJob(step.job)}, the name is ${quoted(name)}${when}, but a name cannot ${wrong}.`,
            };
        }
    },
};

;// CONCATENATED MODULE: ./build/audit/rules/merge-conflict.js



/** The files do not say what is a directory, so only a name with an extension counts as a file. */
const FILE_NAME = /[^/.]\.([a-z][a-z0-9]{0,7}|7z)$|(^|\/)\.coverage$|SUMS$/;
const DIRECTORY_EXTENSION = /\.(app|bundle|d|docc|kext|xcresult)$/;
/** Every job has the same copy of these. */
const SHARED_FILE = /(^|\/)(licen[cs]e|copying|notice|readme|changelog)[^/]*$/i;
/** The paths in the artifact of the files that `path` names without a wildcard. */
function literalFiles(step) {
    const isPlainZip = !(0,workflow/* inputOf */.wg)(step, 'root') && (0,workflow/* inputOf */.wg)(step, 'pack') !== 'tar.zst' && (0,workflow/* flagOf */.iP)(step, 'archive', true);
    const paths = (0,workflow/* inputOf */.wg)(step, 'path')
        .split('\n')
        .map((line) => line.trim().replaceAll('\\', '/').replace(/^\.\//, ''))
        .filter((line) => line !== '' && !/^[!#]/.test(line))
        .map((line) => line.split('/'));
    const [first = []] = paths;
    let depth = 0;
    const isCommon = (parts) => depth < parts.length - 1 && parts[depth] === first[depth] && !/[*?[]/.test(parts[depth] ?? '');
    while (paths.length > 0 && paths.every(isCommon))
        depth++;
    // An unknown part of one line could change which directory they all have in common.
    const files = paths.map((parts) => parts.slice(depth).join('/'));
    if (!isPlainZip || (files.length > 1 && !files.every(workflow/* isKnown */.qE)))
        return [];
    return files.filter((file) => !/[*?[]/.test(file) &&
        FILE_NAME.test(file) &&
        !DIRECTORY_EXTENSION.test(file) &&
        !SHARED_FILE.test(file));
}
function findConflict(download, run) {
    const holders = new Map();
    for (const upload of run.index.takenBy(download)) {
        if ((0,workflow/* orderOf */.mJ)(upload.step, download.step) !== 'before')
            continue;
        for (const file of literalFiles(upload.step)) {
            const first = holders.get(file) ?? upload;
            holders.set(file, first);
            if (first.name === upload.name || !(0,workflow/* canBothHold */.RP)(first.step.condition, upload.step.condition))
                continue;
            const side = ({ name, step }, other) => `${quoted(name)} from ${describeJob(step.job, other.step.job)}`;
            return {
                severity: 'warning',
                place: placeOfDownload(download),
                step: download.step,
                other: { step: upload.step, place: placeOf(upload.step, 'path') },
                message: `${describeDownload(download)} into one directory, but ${side(first, upload)} and ${side(upload, first)} both hold ${quoted(file)}.`,
            };
        }
    }
    return undefined;
}
const mergeConflict = {
    id: 'merge-conflict',
    title: 'Merged artifacts hold the same file name',
    severity: 'Warning, since the files may be identical.',
    description: 'Artifacts that are merged into one directory each hold a file with the same name. download-artifact writes one over the other, and can mix their bytes. safe-fetch fails unless they are identical.',
    remedy: 'Give the file a different name in each job, or download each artifact into its own directory.',
    example: `
 test:
   strategy:
     matrix:
       shard: [1, 2]
   runs-on: ubuntu-latest
   steps:
     - uses: actions/upload-artifact@v7
       with:
         name: coverage-\${{ matrix.shard }}
         path: coverage.xml
 report:
   needs: test
   runs-on: ubuntu-latest
   steps:
     - uses: actions/download-artifact@v8
       with:
         pattern: coverage-*
-        merge-multiple: true`,
    *checkRun(run) {
        for (const download of run.distinctDownloads) {
            const isResolved = (0,workflow/* inputOf */.wg)(download.step, 'files') ||
                !/^(error)?$/.test((0,workflow/* inputOf */.wg)(download.step, 'on-conflict'));
            const found = download.merges && !isResolved && findConflict(download, run);
            if (found)
                yield found;
        }
    },
};

;// CONCATENATED MODULE: ./build/audit/rules/missing-needs.js




/** Some jobs start early on purpose, and poll for the other job or its artifact. */
function waitsByItself({ job, index }) {
    return job.steps.slice(0, index).some(({ action, definition }) => {
        const script = (0,workflow/* scriptOf */.Fl)(definition);
        const polls = /sleep|setTimeout/i.test(script) && /artifact|\/jobs|gh run|listJobs/i.test(script);
        const title = (0,workflow/* textOf */.b6)((0,workflow/* get */.Jt)(definition.node, 'name'));
        const names = [title, action?.name.split('/').slice(1).join() ?? ''];
        return (polls ||
            names.some((name) => /wait/i.test(name) && /artifact|check|job|status|upload|workflow/i.test(name)));
    });
}
/** Calls of one workflow that take each other's artifacts are for pattern-overlap. */
const isSameWorkflow = ({ job: { definition: a } }, { job: { definition: b } }) => a.kind === 'job' && b.kind === 'job' && a.workflow === b.workflow;
const isEarlier = ({ step }, download) => (0,workflow/* orderOf */.mJ)(step, download.step) === 'before';
/** The uploads that the download takes only if they happen to be finished. */
function lateUploads(download, taken) {
    const { step, by } = download;
    const finished = new Set(taken.filter((each) => isEarlier(each, download)).map(({ name }) => name));
    // If it waits for none, it can only be meant for the late ones.
    if (finished.size === 0)
        return taken;
    if (by === 'name')
        return [];
    return taken.filter(({ step: other, name }) => (0,workflow/* orderOf */.mJ)(other, step) === 'unordered' &&
        !other.onlyOnFailure &&
        !finished.has(name) &&
        !(other.job.caller !== step.job.caller && isSameWorkflow(other, step)));
}
const hasHiddenJobs = ({ trigger, jobs }) => trigger.event === undefined || jobs.some(({ isOpaque }) => isOpaque);
function mayComeFromElsewhere(download, upload, run) {
    const { step, by } = download;
    const earlier = run.uploads.filter((each) => takes(download, each.name) !== false && isEarlier(each, download));
    if ((0,workflow/* orderOf */.mJ)(upload.step, step) === 'unordered')
        return by === 'name' && earlier.some(({ isCertain }) => isCertain);
    // An upload that comes later may have been made by an earlier attempt, or replace a hidden one.
    return (earlier.length > 0 ||
        continuesOnError(step) ||
        (step.condition !== true && step.condition !== upload.step.condition) ||
        (by !== 'name' && step.job === upload.step.job) ||
        hasHiddenJobs(run));
}
function explain({ step }, upload) {
    const branches = (0,workflow/* branchesOf */.IJ)(upload.step.job, step.job);
    const name = quoted(upload.name);
    if (!branches)
        return [`a later step uploads ${name}`, 'Move the download after the upload.'];
    const producer = `${describeJob(upload.step.job, step.job)}, which uploads ${name}`;
    const [needed, job] = branches.map(({ definition }) => definition.kind === 'job' ? definition.id : '');
    const remedies = {
        unordered: `Add "${needed ?? ''}" to "needs" of the job "${job ?? ''}".`,
        siblings: 'Jobs of one matrix cannot wait for each other. Move the upload to a job of its own.',
    };
    const order = (0,workflow/* orderOf */.mJ)(upload.step, step);
    return order === 'unordered' || order === 'siblings'
        ? [`does not wait for ${producer}`, remedies[order]]
        : [`${producer}, runs only after it`, 'Move the download to a later job.'];
}
function fault(download, upload, severity, advice = '') {
    const [reason, remedy] = explain(download, upload);
    return {
        severity,
        place: placeOfDownload(download),
        step: download.step,
        other: { step: upload.step, place: placeOfUpload(upload) },
        message: `${describeDownload(download, upload.step.job)}, but ${reason}.`,
        remedy: remedy + advice,
    };
}
function judge(download, run) {
    const { step, by } = download;
    const taken = run.index.takenBy(download).filter((upload) => upload.step !== step);
    const bothRun = (upload) => (0,workflow/* canBothHold */.RP)(upload.step.condition, step.condition);
    const late = lateUploads(download, taken).filter((upload) => bothRun(upload) !== false);
    const upload = late.find(bothRun) ?? late[0];
    if (!upload)
        return undefined;
    if (waitsByItself(step) || mayComeFromElsewhere(download, upload, run))
        return { undecided: step };
    // A pattern that gets some artifacts in time may just be wider than what this job needs.
    const timely = taken.find((each) => isEarlier(each, download));
    const isForAnotherJob = (other) => isEarlier(upload, other) && takes(other, upload.name) && takes(other, timely?.name ?? '');
    const isMadeFromThem = (other) => other.step.job === upload.step.job && takes(other, timely?.name ?? '');
    const mayBeUnwanted = timely !== undefined &&
        (!bothRun(upload) ||
            run.downloads.some((other) => isForAnotherJob(other) || isMadeFromThem(other)));
    if (by !== 'everything' && !mayBeUnwanted)
        return fault(download, upload, 'error');
    return fault(download, upload, 'warning', ' Or set a "pattern" that leaves it out.');
}
/** The names are unknown, but every upload that could have this one is in a job beside this one. */
function judgeUnknownName(download, run) {
    const { step } = download;
    const possible = run.uploads.filter((each) => each.step !== step && takes(download, each.name) !== false);
    const [upload] = possible;
    const allAreLate = possible.every((each) => each.isCertain && (0,workflow/* orderOf */.mJ)(each.step, step) === 'unordered');
    if (!upload || !allAreLate || hasHiddenJobs(run) || waitsByItself(step))
        return undefined;
    return fault(download, upload, 'warning');
}
const missingNeeds = {
    id: 'missing-needs',
    title: 'A download does not wait for its upload',
    severity: 'Error. A warning for a download of all artifacts, for a name that is partly unknown, and for a pattern that gets some artifacts in time if a later job downloads them all, or if the others are made from them.',
    description: 'A download sees only the artifacts that are already there. If its job does not need the job that uploads, directly or through others, the result depends on which is faster. With a pattern, the missing files go unnoticed.',
    remedy: 'Add the job that uploads to "needs".',
    example: `
 docs:
   runs-on: ubuntu-latest
   steps:
     - uses: actions/upload-artifact@v7
       with: { name: site, path: site }
 publish:
+  needs: docs
   runs-on: ubuntu-latest
   steps:
     - uses: actions/download-artifact@v8
       with: { name: site }`,
    *checkRun(run) {
        const judged = new Set();
        for (const download of run.distinctDownloads) {
            const site = siteOf(download.step);
            const result = judged.has(site) ? undefined : judge(download, run);
            if (!result)
                continue;
            judged.add(site);
            yield result;
        }
        const unmatched = run.distinctDownloads.filter((each) => run.index.takenBy(each).length === 0);
        for (const download of twoOfEach(unmatched, ({ step }) => siteOf(step))) {
            const found = judgeUnknownName(download, run);
            if (found)
                yield found;
        }
    },
};

;// CONCATENATED MODULE: ./build/audit/conflicts.js
// Pairs of uploads that can use one name in one run, for name-collision and overwrite-race.



/** Each upload is compared with this many earlier ones of its name, which keeps the time linear. */
const MAX_COMPARED = 16;
/** Before version 4, uploads with one name went into one artifact. */
const addsToArtifact = ({ step: { action } }) => action?.name === workflow/* UPLOAD_ARTIFACT */.pv && (action.major ?? 4) < 4;
/** The job of `second` needs that of `first`, and is skipped if it fails. */
function isSkippedByFailure(first, second) {
    const later = (0,workflow/* orderOf */.mJ)(first, second) === 'before' ? (0,workflow/* branchesOf */.IJ)(first.job, second.job)?.[1] : undefined;
    return (later !== undefined &&
        !/always|cancelled|failure/i.test((0,workflow/* textOf */.b6)((0,workflow/* get */.Jt)(later.definition.node, 'if'))));
}
/** What runs after a failure is often there in place of the other: a fallback, or a second try. */
function mayBeFallback(first, second) {
    if (first.onlyOnFailure === second.onlyOnFailure) {
        return first.onlyOnFailure && first.job === second.job && first.condition !== second.condition;
    }
    const runsDespiteFailure = (0,workflow/* orderOf */.mJ)(first, second) === 'before' && !isSkippedByFailure(first, second);
    return runsDespiteFailure || first.job.onlyOnFailure || second.job.onlyOnFailure;
}
/**
 * `event_name == 'push'` is true in this run, and the other step tests the event in a way that we
 * cannot decide. Its author most likely meant the two for different events.
 */
function isMeantForOtherEvent(step, other, everyRun) {
    const testsEvent = ({ condition }) => (0,workflow/* sourcesOf */.u0)(String(condition)).includes('event');
    return testsEvent(step) && !testsEvent(other) && !everyRun.has(siteOf(other));
}
function canBothRun(first, second, everyRun) {
    const together = (0,workflow/* canBothHold */.RP)(first.condition, second.condition);
    if (together === false || (first.onlyOnFailure && isSkippedByFailure(first, second)))
        return false;
    const isDoubtful = mayBeFallback(first, second) ||
        isMeantForOtherEvent(first, second, everyRun) ||
        isMeantForOtherEvent(second, first, everyRun);
    return isDoubtful ? undefined : together;
}
/** The uploads that every trigger reaches. */
function inEveryRun(runs) {
    const sites = runs.map(({ uploads }) => new Set(uploads.map(({ step }) => siteOf(step))));
    return sites.reduce((common, each) => new Set([...common].filter((site) => each.has(site))));
}
/** When it happens, if not in every run. */
function limitOf(steps) {
    if (steps.some(({ onlyOnFailure }) => onlyOnFailure))
        return 'after a failure';
    if (steps.some(({ job }) => !job.exists))
        return 'if the matrix has more than one job';
    const mayBeEmpty = steps.some((step) => (0,workflow/* inputOf */.wg)(step, 'if-no-files-found') === 'ignore');
    return mayBeEmpty ? 'if both find files' : undefined;
}
function conflict(first, second, order) {
    const limit = limitOf([first.step, second.step]);
    const fault = (sentence) => ({
        severity: limit ? 'warning' : 'error',
        place: placeOfUpload(second),
        step: second.step,
        other: { step: first.step, place: placeOfUpload(first) },
        message: limit ? `${sentence} This happens only ${limit}.` : sentence,
    });
    return { first, second, order, fault };
}
function* conflictsIn(run, others) {
    const groups = [...run.index.groups()].filter(({ length }) => length > 1);
    const everyRun = groups.length > 0 ? inEveryRun([run, ...others]) : new Set();
    for (const group of groups) {
        const uploads = twoOfEach(group.filter((upload) => !addsToArtifact(upload)), ({ step, overwrite }) => `${siteOf(step)} ${step.condition} ${step.job.exists} ${overwrite}`);
        for (const [index, second] of uploads.entries()) {
            for (const first of uploads.slice(Math.max(0, index - MAX_COMPARED), index)) {
                const together = canBothRun(first.step, second.step, everyRun);
                const order = (0,workflow/* orderOf */.mJ)(first.step, second.step);
                if (together === false || (order === 'before' && second.overwrite))
                    continue;
                const isDeleted = isDeletedBefore(second.step, first, run.deletions);
                if (isDeleted)
                    continue;
                const isKnown = together &&
                    isDeleted === false &&
                    second.overwrite !== undefined &&
                    (order === 'before' || first.overwrite !== undefined);
                yield isKnown ? conflict(first, second, order) : { undecided: second.step };
            }
        }
    }
}

;// CONCATENATED MODULE: ./build/audit/rules/name-collision.js




/** Uploads whose names are not the same as another's, but could turn out to be. */
function* unknownNames({ uploads }) {
    const certain = uploads.filter(({ isCertain }) => isCertain);
    const open = certain.filter(({ name }) => !(0,workflow/* isKnown */.qE)(name));
    for (const { name, step } of twoOfEach(open, (upload) => siteOf(upload.step))) {
        if (certain.some((other) => other.name !== name && (0,workflow/* mayEqual */.kw)(name, other.name)))
            yield { undecided: step };
    }
}
const nameCollision = {
    id: 'name-collision',
    title: 'Two uploads have one name',
    severity: 'Error. A warning if it needs a failure, a second job in a dynamic matrix, or files that `if-no-files-found: ignore` says may be absent.',
    description: 'Two matrix jobs, jobs, calls or steps of one run upload an artifact with the same name. The second upload fails with "(409) Conflict". If the job runs only for a release, that is when you find out.',
    remedy: 'Put the matrix values or inputs that differ into "name", and download with "pattern". Or use safe-upload, which gives each matrix job its own name.',
    example: `
 build:
   strategy:
     matrix:
       os: [ubuntu-latest, macos-latest]
   runs-on: \${{ matrix.os }}
   steps:
     - uses: actions/upload-artifact@v7
       with:
-        name: wheels
+        name: wheels-\${{ matrix.os }}
         path: dist`,
    *checkRun(run, others) {
        for (const found of conflictsIn(run, others)) {
            if ('undecided' in found)
                yield found;
            else if (found.order === 'before' || !(found.first.overwrite || found.second.overwrite)) {
                const { first, second } = found;
                const fault = found.fault(`${describeBoth(first.step, second.step)} both upload ${quoted(second.name)}, so one fails with a 409 conflict.`);
                const isDerived = second.step.action?.name === 'ci-guard/safe-upload' && second.name.includes('--');
                yield isDerived
                    ? { ...fault, remedy: 'Set "key" to a value that differs between the two.' }
                    : fault;
            }
        }
        yield* unknownNames(run);
    },
};

;// CONCATENATED MODULE: ./build/audit/rules/no-producer.js







const MAX_NAMES = 5;
/** Each search reads all uploads. A step may read this many, however large its matrix is. */
const MAX_COMPARISONS = 20_000;
const isImpossible = ({ by, text }) => by === 'name' && (0,naming/* illegalCharacterIn */.lT)(text) !== undefined;
function mayProduce({ name, step, isCertain }, download) {
    if (step.definition === download.step.definition)
        return false;
    const taken = takes(download, name);
    if (taken !== undefined)
        return taken;
    // An upload that comes later is only of use to a rerun, and such a download has a condition.
    if ((0,workflow/* orderOf */.mJ)(step, download.step) === 'after' &&
        download.step.condition === true &&
        !continuesOnError(download.step))
        return false;
    // Any pattern could fit `*.dockerbuild`, but one that is meant for it says so.
    const hints = (0,workflow/* knownParts */.s8)(name).flatMap((part) => part.match(/[a-z]+/gi) ?? []);
    return isCertain || hints.length === 0 || hints.some((hint) => download.text.includes(hint));
}
const opaqueJob = ({ jobs }, { step }, ...orders) => jobs.find((job) => job.isOpaque && orders.includes((0,workflow/* orderOfJobs */.eh)(job, step.job)));
function mayHaveProducer(download, run) {
    if (isImpossible(download))
        return false;
    return (run.trigger.event === undefined ||
        run.uploads.some((upload) => mayProduce(upload, download)) ||
        opaqueJob(run, download, 'before') !== undefined);
}
/** Something that we know nothing about, and that could upload the artifact. */
function unknownUploader(download, run) {
    if (isImpossible(download))
        return undefined;
    const job = opaqueJob(run, download, 'unordered', 'siblings');
    const step = run.steps.find((each) => isUnfamiliar(each) && (0,workflow/* orderOf */.mJ)(each, download.step) === 'before');
    return step?.action?.name ?? (job && describeJob(job));
}
/** Whether another trigger runs a step or job that this run skips, and that may upload it. */
function mayHaveProducerIn(other, download, run) {
    const inThisRun = new Set(run.uploads.map(({ step, name }) => `${siteOf(step)} ${name}`));
    const opaqueJobs = ({ jobs }) => jobs.filter(({ isOpaque }) => isOpaque).length;
    return (opaqueJobs(other) > opaqueJobs(run) ||
        other.uploads.some(({ step, name }) => !inThisRun.has(`${siteOf(step)} ${name}`) && takes(download, name) !== false));
}
function describeUploads({ uploads }, download) {
    const others = uploads.filter(({ isCertain, step }) => isCertain && step.definition !== download.step.definition);
    const names = [...new Set(others.map(({ name }) => quoted(name)))];
    if (names.length === 0)
        return '';
    const more = names.length > MAX_NAMES ? ` and ${names.length - MAX_NAMES} more` : '';
    return ` The run uploads ${names.slice(0, MAX_NAMES).join(', ')}${more}.`;
}
const isOptional = ({ step }) => continuesOnError(step) || /^(warn|ignore)$/.test((0,workflow/* inputOf */.wg)(step, 'if-no-match'));
/** An unknown condition may be there to skip just the triggers or matrix jobs that have no upload. */
function mayBeSkipped({ step }, run, worksElsewhere) {
    const worksInOtherJob = (other) => other.step.definition === step.definition &&
        other.step.condition !== step.condition &&
        run.index.takenBy(other).length > 0;
    return step.condition !== true && (worksElsewhere || run.distinctDownloads.some(worksInOtherJob));
}
function no_producer_judge(download, run, others) {
    const { step, by, text } = download;
    if (mayHaveProducer(download, run))
        return { undecided: step };
    const { definition } = run;
    const hasCaller = !isImpossible(download) &&
        definition.kind === 'workflow' &&
        definition.events.includes('workflow_call');
    const dependsOnTrigger = others.some((other) => mayHaveProducerIn(other, download, run));
    // For some triggers, a pattern or an optional download may be meant to find nothing.
    const mayFindNothing = dependsOnTrigger && (by !== 'name' || isOptional(download));
    if (mayFindNothing || mayBeSkipped(download, run, dependsOnTrigger || hasCaller))
        return { undecided: step };
    const uploader = unknownUploader(download, run) ?? (hasCaller ? 'a caller' : undefined);
    const when = dependsOnTrigger ? ` on ${(0,workflow/* describeTrigger */.gb)(run.trigger)}` : '';
    const unless = uploader ? `, unless ${uploader} does` : '';
    const isBaseName = by === 'name' && run.uploads.some(({ name }) => name.startsWith(`${text}--`));
    return {
        severity: uploader || isOptional(download) ? 'warning' : 'error',
        place: placeOfDownload(download),
        step,
        message: `${describeDownload(download)}, but no step uploads ${by === 'name' ? 'it' : 'one'}${when}${unless}.` +
            describeUploads(run, download),
        remedy: isBaseName
            ? `safe-upload gives each matrix job its own name. Use "pattern: ${text}--*" here, or set "unique: false" there.`
            : undefined,
    };
}
/** A download by name of an artifact that is always deleted first, as by `delete-merged`. */
function judgeDeleted(download, taken, run) {
    const { step, by } = download;
    if (by !== 'name' || !taken.every((upload) => isDeletedBefore(step, upload, run.deletions)))
        return undefined;
    return {
        severity: isOptional(download) ? 'warning' : 'error',
        place: placeOfDownload(download),
        step,
        message: `${describeDownload(download)}, but an earlier step deletes it.`,
        remedy: 'Download the merged artifact, or delete this one later.',
    };
}
const noProducer = {
    id: 'no-producer',
    title: 'A download has no upload',
    severity: 'Error. A warning if an unfamiliar action earlier in the run, or a remote workflow beside it, could upload it, if the workflow can also be called, or if the step is allowed to fail or to find nothing.',
    description: 'No upload of the run has the name that a download asks for, or matches its pattern, or the artifact is deleted first. A wrong name fails the job. A wrong pattern passes with no files.',
    remedy: 'Use the name that the upload has. A pattern matches the names of artifacts, not of their files. For an artifact of another run, set "run-id" and "github-token".',
    example: `
 build:
   runs-on: ubuntu-latest
   steps:
     - uses: actions/upload-artifact@v7
       with: { name: wheels-linux, path: dist }
 publish:
   needs: build
   runs-on: ubuntu-latest
   steps:
     - uses: actions/download-artifact@v8
       with:
-        pattern: '*.whl'
+        pattern: wheels-*`,
    *checkRun(run, others) {
        const unknown = run.downloads.filter(({ by, ignored }) => by === 'unknown' && !ignored);
        for (const { step } of [...unknown, ...run.skippedDownloads])
            yield { undecided: step };
        const compared = new Map();
        for (const download of run.distinctDownloads) {
            const { step } = download;
            const taken = run.index
                .takenBy(download)
                .filter((each) => each.step.definition !== step.definition);
            if (taken.length > 0) {
                const deleted = judgeDeleted(download, taken, run);
                if (deleted)
                    yield deleted;
                continue;
            }
            const count = compared.get(siteOf(step)) ?? 0;
            compared.set(siteOf(step), count + run.uploads.length);
            yield count < MAX_COMPARISONS ? no_producer_judge(download, run, others) : { undecided: step };
        }
    },
};

// EXTERNAL MODULE: ./node_modules/@actions/expressions/dist/ast.js
var ast = __webpack_require__(12049);
;// CONCATENATED MODULE: ./build/audit/rules/none-is-not-empty.js


const literalText = (tree) => tree instanceof ast/* Literal */.uS ? tree.literal.coerceString() : undefined;
/** The parts of an expression that are tested for being empty. */
function* emptinessTests(tree, use) {
    if (tree instanceof ast/* Grouping */.aU) {
        yield* emptinessTests(tree.group, use);
    }
    else if (tree instanceof ast/* Unary */._c) {
        yield* emptinessTests(tree.expr, 'condition');
    }
    else if (tree instanceof ast/* Logical */.oD) {
        const inner = use === 'condition' ? use : tree.operator.lexeme === '&&' ? 'choice' : 'fallback';
        for (const arg of tree.args)
            yield* emptinessTests(arg, arg === tree.args.at(-1) ? use : inner);
    }
    else if (tree instanceof ast/* Binary */.yI && /^[=!]=$/.test(tree.operator.lexeme)) {
        yield* emptinessTests(tree.left, literalText(tree.right) === '' ? 'comparison' : undefined);
        yield* emptinessTests(tree.right, literalText(tree.left) === '' ? 'comparison' : undefined);
    }
    else {
        if (use)
            yield [tree, use];
        for (const child of (0,workflow/* childrenOf */.LU)(tree))
            yield* emptinessTests(child);
    }
}
/** A skipped step's outputs are empty, so a test for that is right beside one for the value. */
function alsoTestsValue(tree, reference) {
    const isSame = (other) => (0,workflow/* pathOf */.XM)(other).join() === (0,workflow/* pathOf */.XM)(reference).join();
    return (0,workflow/* partsOf */.CI)(tree).some((part) => (part instanceof ast/* Logical */.oD &&
        part.args.some(isSame) &&
        part.args.map(literalText).at(-1) === 'none') ||
        (part instanceof ast/* Binary */.yI &&
            (0,workflow/* childrenOf */.LU)(part).some(isSame) &&
            (0,workflow/* childrenOf */.LU)(part).some(literalText)));
}
/** In a script of many lines, the line that names the output. */
function placeIn(scalar, name) {
    const source = scalar.file.text.slice(scalar.start, scalar.end);
    const start = scalar.start + source.indexOf(name);
    return source.includes('\n') && start >= scalar.start
        ? { ...scalar, start, end: start + name.length }
        : scalar;
}
const noneIsNotEmpty = {
    id: 'none-is-not-empty',
    title: 'An output of ci-guard is tested for being empty',
    severity: 'Error.',
    description: "ci-guard's actions always set their outputs, to `none` where there is no value. So a comparison with `''` always has the same result, and an output that is used as a condition always holds, even if it is `false`. Only a skipped step has empty outputs, so an expression that also tests the value is accepted.",
    remedy: "Compare the output with 'none', or with the value that you want, such as 'true'.",
    example: `
 test:
   runs-on: ubuntu-latest
   steps:
     - id: report
       uses: org/ci-guard/safe-upload@v1
       with: { name: report, path: report }
-    - if: steps.report.outputs.artifact-url != ''
+    - if: steps.report.outputs.artifact-url != 'none'
       run: ./post-comment`,
    *checkFile(definition, project, own) {
        for (const site of (0,workflow/* expressionsIn */.l$)(definition)) {
            for (const [reference, use] of emptinessTests(site.tree, site.isCondition ? 'condition' : undefined)) {
                const output = (0,workflow/* outputRead */.oV)(project, reference, site);
                const action = (output && project.actionOf(output.step)?.name) ?? '';
                const placeholder = own.get(action)?.outputs.find(([name]) => name === output?.name)?.[1];
                if (!output || placeholder === undefined || alsoTestsValue(site.tree, reference))
                    continue;
                // These are the usual ways to tell whether a step or job was skipped.
                const { node, owner } = output.step;
                const maySkip = Boolean((0,workflow/* get */.Jt)(node, 'if') ?? (owner !== site.owner && (0,workflow/* get */.Jt)(owner.node, 'if')));
                const isValue = use === 'choice' || use === 'fallback';
                if (placeholder ? use === 'fallback' && maySkip : isValue || maySkip)
                    continue;
                const subject = `The output "${output.name}" of ${action.replace('ci-guard/', '')}`;
                const instead = placeholder ? `can be "${placeholder}", but is` : 'is';
                const effect = use === 'comparison'
                    ? "so comparing it with '' does not test its value"
                    : 'so it always counts as true';
                yield {
                    severity: 'error',
                    place: placeIn(site.scalar, output.name),
                    step: site.step,
                    job: site.owner.kind === 'job' ? site.owner : undefined,
                    message: `${subject} ${instead} never empty once the step has run, ${effect}.`,
                };
            }
        }
    },
};

;// CONCATENATED MODULE: ./build/audit/rules/overwrite-race.js



/** Such jobs can each download the artifact, add to it and replace it. */
function runOneAtATime({ first, second, order }) {
    const [job] = (0,workflow/* branchesOf */.IJ)(first.step.job, second.step.job) ?? [];
    return (order === 'siblings' && (0,workflow/* textOf */.b6)((0,workflow/* get */.Jt)(job?.definition.node, 'strategy', 'max-parallel')) === '1');
}
const overwriteRace = {
    id: 'overwrite-race',
    title: 'Jobs overwrite one artifact in no fixed order',
    severity: 'Error. A warning in the same cases as `name-collision`.',
    description: '`overwrite: true` hides a name collision between jobs that do not wait for each other. The run passes, but the artifact has the files of only one job, so a release can lack the others.',
    remedy: 'Give each upload its own name, remove "overwrite", and download with "pattern". If one job should replace the artifact of another, list that one in "needs".',
    example: `
 build:
   strategy:
     matrix:
       os: [ubuntu-latest, macos-latest]
   runs-on: \${{ matrix.os }}
   steps:
     - uses: actions/upload-artifact@v7
       with:
-        name: wheels
-        overwrite: true
+        name: wheels-\${{ matrix.os }}
         path: dist`,
    *checkRun(run, others) {
        for (const found of conflictsIn(run, others)) {
            if ('undecided' in found || found.order === 'before')
                continue;
            const { first, second } = found;
            if (!first.overwrite && !second.overwrite)
                continue;
            yield runOneAtATime(found)
                ? { undecided: second.step }
                : found.fault(`${describeBoth(first.step, second.step)} both upload ${quoted(second.name)} in no fixed order, and "overwrite" keeps the files of only one.`);
        }
    },
};

;// CONCATENATED MODULE: ./build/audit/rules/pattern-overlap.js




const takenBy = (download, { index, deletions }) => index
    .takenBy(download)
    .filter((upload) => (0,workflow/* orderOf */.mJ)(upload.step, download.step) !== 'after')
    .filter((upload) => isDeletedBefore(download.step, upload, deletions) === false);
function pattern_overlap_fault(download, upload, owner) {
    const { step } = download;
    const isCertain = step.job.exists && owner.exists && upload.step.job.exists;
    return {
        severity: isCertain ? 'error' : 'warning',
        place: placeOfDownload(download),
        step,
        other: { step: upload.step, place: placeOfUpload(upload) },
        message: `${describeDownload(download, owner)}, which also takes ${quoted(upload.name)}. That belongs to ${describeJob(owner, step.job)}.`,
    };
}
/** The value, such as `${{ matrix.app }}-*`, from which the pattern is made for each job. */
function templateOf({ step }) {
    const callers = (0,workflow/* callChain */.ex)(step.job).map(({ definition }) => definition);
    const blocks = [...callers, ...step.parents].map(({ node }) => (0,workflow/* get */.Jt)(node, 'with')).reverse();
    return [(0,workflow/* get */.Jt)(step.definition.node, 'with', 'pattern'), ...blocks]
        .flatMap(workflow/* scalarsIn */.PX)
        .find((scalar) => (0,workflow/* textOf */.b6)(scalar).includes('*') && (0,workflow/* textOf */.b6)(scalar).includes('${{'));
}
const countStars = ({ text }) => text.split('*').length;
/** `app-*` in one job takes all that `app-api-*` takes in another. */
function widerPattern(downloads, run) {
    const selections = downloads.map((download) => ({
        download,
        taken: new Set(takenBy(download, run)),
    }));
    const narrowest = new Map();
    for (const wide of selections.sort((a, b) => a.taken.size - b.taken.size)) {
        const compared = new Set();
        // A job with no artifacts of its own is there to take those of all the others.
        if ([...wide.taken].every((upload) => narrowest.has(upload)))
            continue;
        for (const upload of wide.taken) {
            const narrow = narrowest.get(upload) ?? wide;
            narrowest.set(upload, narrow);
            if (narrow.taken.size === wide.taken.size || compared.has(narrow))
                continue;
            compared.add(narrow);
            // A value that is itself a wildcard asks for more on purpose.
            if (countStars(narrow.download) !== countStars(wide.download))
                continue;
            if ([...narrow.taken].every((each) => wide.taken.has(each)))
                return pattern_overlap_fault(wide.download, upload, narrow.download.step.job);
        }
    }
    return undefined;
}
/** A pattern takes what its own job or call uploaded, and what the same step uploads in another. */
function otherCall(download, run) {
    const { job } = download.step;
    const taken = takenBy(download, run);
    const workflowOf = ({ definition }) => definition.kind === 'job' ? definition.workflow : undefined;
    for (const unit of job.caller ? [job, job.caller] : [job]) {
        const isOwn = ({ step }) => (0,workflow/* callChain */.ex)(step.job).includes(unit);
        const ownSteps = new Set(taken.filter(isOwn).map(({ step }) => step.definition));
        for (const upload of taken) {
            if (isOwn(upload) || !ownSteps.has(upload.step.definition))
                continue;
            const chain = (0,workflow/* callChain */.ex)(upload.step.job);
            const counterpart = chain.find((each) => unit === job ? each.definition === job.definition : workflowOf(each) === workflowOf(job));
            if (counterpart)
                return pattern_overlap_fault(download, upload, unit === job ? counterpart : (counterpart.caller ?? counterpart));
        }
    }
    return undefined;
}
const patternOverlap = {
    id: 'pattern-overlap',
    title: "A pattern also takes another job's artifacts",
    severity: 'Error. A warning if it needs a second job in a dynamic matrix.',
    description: "One step's pattern, in one matrix job or call, also matches artifacts that are meant for another. `app-*` matches `app-api-linux`. In a reusable workflow, a fixed pattern matches the uploads of every call.",
    remedy: 'Put the value that tells the jobs or calls apart into the names and the pattern, and end it with a separator that no value contains, such as "--".',
    example: `
 build:
   strategy:
     matrix:
       app: [web, web-admin]
   runs-on: ubuntu-latest
   steps:
     - uses: actions/upload-artifact@v7
       with:
-        name: \${{ matrix.app }}-linux
+        name: \${{ matrix.app }}--linux
         path: dist
 package:
   needs: build
   strategy:
     matrix:
       app: [web, web-admin]
   runs-on: ubuntu-latest
   steps:
     - uses: actions/download-artifact@v8
       with:
-        pattern: \${{ matrix.app }}-*
+        pattern: \${{ matrix.app }}--*`,
    *checkRun(run) {
        const downloads = run.distinctDownloads.filter(({ by }) => by === 'pattern');
        const byTemplate = new Map();
        for (const download of downloads) {
            const template = templateOf(download) ?? siteOf(download.step);
            if (!byTemplate.has(template))
                byTemplate.set(template, []);
            byTemplate.get(template)?.push(download);
        }
        for (const group of byTemplate.values()) {
            const found = widerPattern(group, run);
            if (found)
                yield found;
        }
        for (const download of twoOfEach(downloads, ({ step }) => siteOf(step))) {
            const found = otherCall(download, run);
            if (found)
                yield found;
        }
    },
};

;// CONCATENATED MODULE: ./build/audit/rules/pinned-runner.js


/** The ID of a job whose output the value reads. */
function jobReadBy(node) {
    const trees = (0,workflow/* scalarsIn */.PX)(node).flatMap((scalar) => (0,workflow/* treesOf */.zG)((0,workflow/* parseTemplate */.QC)((0,workflow/* textOf */.b6)(scalar))));
    const paths = trees.flatMap(workflow/* partsOf */.CI).map(workflow/* pathOf */.XM);
    return paths.find(([context, , outputs]) => context === 'needs' && outputs === 'outputs')?.[1];
}
const pinnedRunner = {
    id: 'pinned-runner',
    title: 'Every rerun goes to the same runners',
    severity: "Error for weighted-runner-select's `label`. A note for any other output of a job.",
    description: '"Re-run failed jobs" keeps the outputs of the job that chose the runner. Unless `runs-on` also depends on `github.run_attempt`, each rerun goes to the pool that has just failed.',
    remedy: 'Pass on the "plan" output of weighted-runner-select, and index it with "github.run_attempt" in "runs-on".',
    example: `
 pick:
   runs-on: ubuntu-latest
   outputs:
-    label: \${{ steps.pool.outputs.label }}
+    plan: \${{ steps.pool.outputs.plan }}
   steps:
     - id: pool
       uses: org/ci-guard/weighted-runner-select@v1
       with: { pools: 'east: 80, west: 20' }
 build:
   needs: pick
-  runs-on: \${{ needs.pick.outputs.label }}
+  runs-on: \${{ fromJSON(needs.pick.outputs.plan)[github.run_attempt] }}
   steps:
     - run: make`,
    *checkRun(run) {
        for (const job of run.jobs) {
            const place = (0,workflow/* get */.Jt)(job.definition.node, 'runs-on');
            const value = (0,workflow/* keyOf */.TN)(job.runsOn);
            const sources = (0,workflow/* sourcesOf */.u0)(value);
            if (!place || job.definition.kind !== 'job' || (0,workflow/* isKnown */.qE)(value) || sources.includes('attempt'))
                continue;
            const isLabel = sources.includes('pool-label');
            const chooser = jobReadBy(place);
            if (!isLabel && !chooser)
                continue;
            const what = isLabel ? 'the "label" output of weighted-runner-select' : 'an output';
            yield {
                severity: isLabel ? 'error' : 'note',
                place,
                job: job.definition,
                message: `Job ${describeJob(job)} takes its runner from ${what}${chooser ? ` in "${chooser}"` : ''}, which stays the same when failed jobs are rerun.`,
            };
        }
    },
};

;// CONCATENATED MODULE: ./build/audit/rules/retired-version.js

const retiredVersion = {
    id: 'retired-version',
    title: 'An artifact action is older than version 4',
    severity: 'Error.',
    description: 'On github.com, versions 1 to 3 of upload-artifact and download-artifact fail, and cannot see the artifacts of later versions. A commit counts as the release that it is, or as the version in the comment beside it. GitHub Enterprise Server still needs version 3, so a step whose `if` tests `github.server_url` is accepted.',
    remedy: 'Use version 4 or later for both uploads and downloads. Each upload then needs its own name.',
    example: `
 build:
   runs-on: ubuntu-latest
   steps:
-    - uses: actions/upload-artifact@v3
+    - uses: actions/upload-artifact@v7
       with: { path: dist }`,
    *checkFile(definition, project) {
        for (const step of (0,workflow/* stepsOf */.B_)(definition)) {
            const { name, major = Infinity } = project.actionOf(step) ?? {};
            if ((name !== workflow/* UPLOAD_ARTIFACT */.pv && name !== workflow/* DOWNLOAD_ARTIFACT */.ew) || major >= 4)
                continue;
            if ([step, step.owner].some(({ node }) => /github\.(server|api)_url/.test((0,workflow/* textOf */.b6)((0,workflow/* get */.Jt)(node, 'if')))))
                continue;
            const message = `Version ${major} of ${name} no longer works on github.com.`;
            yield { severity: 'error', place: step.uses ?? step.node, step, message };
        }
    },
};

;// CONCATENATED MODULE: ./build/audit/rules/unreadable.js
const invalidWorkflow = {
    id: 'invalid-workflow',
    title: 'A file cannot be read as a workflow',
    severity: 'Error.',
    description: 'The file is not valid YAML, needs a job that does not exist, calls itself, or has a matrix of over 256 jobs. GitHub rejects it too. The other files are still checked. The audit does not check the rest of the syntax, which actionlint does.',
    remedy: 'Correct the file, so that it can run and be checked.',
};
const limitExceeded = {
    id: 'limit-exceeded',
    title: 'A file or run is too large to check',
    severity: 'Error.',
    description: 'It is past one of the [limits](audit-workflows.md#limits), so its steps were not checked.',
    remedy: 'Split the workflow, or add "limit-exceeded" to "ignore".',
};

;// CONCATENATED MODULE: ./build/audit/rules/index.js














/** In the order of the manual. */
const RULES = [
    nameCollision,
    overwriteRace,
    noProducer,
    missingNeeds,
    attemptInName,
    patternOverlap,
    mergeConflict,
    ignoredInput,
    illegalName,
    retiredVersion,
    dockerBuildRecord,
    pinnedRunner,
    noneIsNotEmpty,
    invalidWorkflow,
    limitExceeded,
];

;// CONCATENATED MODULE: ./build/audit/output/sarif.js
// SARIF 2.1.0, for code scanning.



/** In a SARIF message, brackets make a link and braces a placeholder. */
const message = (text) => ({
    text: (0,platform_text/* printable */.g$)(text)
        .replace(/[\\[\]]/g, '\\$&')
        .replace(/\{\d+\}/g, '{$&}'),
});
function sarif_location(place) {
    const start = (0,workflow/* positionOf */.df)(place);
    const end = (0,workflow/* positionOf */.df)({ file: place.file, start: Math.max(place.start, place.end - 1) });
    const uri = place.file.path.split('/').map(encodeURIComponent).join('/');
    return {
        physicalLocation: {
            artifactLocation: { uri, uriBaseId: '%SRCROOT%' },
            region: {
                startLine: start.line,
                startColumn: start.column,
                endLine: end.line,
                endColumn: end.column + 1,
            },
        },
    };
}
function toSarif({ findings }) {
    const rules = RULES.map(({ id, title, description, remedy }) => ({
        id,
        shortDescription: { text: title },
        fullDescription: { text: description },
        help: { text: remedy },
    }));
    const results = findings.map((finding) => ({
        ruleId: finding.rule,
        ruleIndex: RULES.findIndex(({ id }) => id === finding.rule),
        level: finding.severity,
        message: message(`${finding.message} ${finding.remedy}`),
        locations: [sarif_location(finding.place)],
        relatedLocations: finding.other && [
            { id: 1, ...sarif_location(finding.other), message: message('The other step') },
        ],
    }));
    return {
        $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
        version: '2.1.0',
        runs: [
            { tool: { driver: { name: 'ci-guard', rules } }, columnKind: 'utf16CodeUnits', results },
        ],
    };
}

// EXTERNAL MODULE: ./build/platform/units.js
var units = __webpack_require__(92461);
;// CONCATENATED MODULE: ./build/audit/output/summary.js



/** `Found 2 errors and 1 warning in 5 files` */
function describeTotals(result) {
    const counts = SEVERITIES.flatMap((each) => countOf(result, each) > 0 ? (0,units/* plural */.LS)(countOf(result, each), each) : []);
    const last = counts.pop() ?? 'no faults';
    return `Found ${counts.length > 0 ? `${counts.join(', ')} and ` : ''}${last} in ${(0,units/* plural */.LS)(result.files, 'file')}`;
}
const describeUndecided = ({ undecided }) => undecided === 0 ? [] : [`${(0,units/* plural */.LS)(undecided, 'step')} could not be judged from the files alone.`];
function summarize(result) {
    const findings = SEVERITIES.flatMap((severity) => result.findings.filter((each) => each.severity === severity));
    return {
        title: describeTotals(result),
        paragraphs: describeUndecided(result),
        table: {
            columns: ['Severity', 'Rule', 'Where', 'Fault', 'Remedy'],
            rows: findings.map(({ severity, rule, file, line, message, remedy }) => [
                severity,
                rule,
                `${file}:${line}`,
                message,
                remedy,
            ]),
        },
    };
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
;// CONCATENATED MODULE: ./build/audit/output/terminal.js
// Findings with their source lines, for a terminal.




const COLOURS = { error: 'red', warning: 'yellow', note: 'cyan' };
const MAX_LINE = 200;
const oneLine = (text) => (0,platform_text/* asLogText */.sQ)(text).replaceAll('\n', '\\n');
function excerpt(place, width, underline, paint) {
    const { line, column } = (0,workflow/* positionOf */.df)(place);
    const source = lineText(place.file, line);
    const gutter = (number) => paint('dim', `${number.padStart(width)} |`);
    const shown = (text) => (0,platform_text/* printable */.g$)(text).replaceAll('\t', ' ');
    const indent = shown(source.slice(0, column - 1)).length;
    const marked = shown(source.slice(column - 1, column - 1 + place.end - place.start)).trimEnd();
    const heading = `${' '.repeat(width)}${paint('dim', '-->')} ${oneLine(place.file.path)}:${line}:${column}`;
    if (source === '' || indent >= MAX_LINE)
        return [heading];
    return [
        heading,
        `${gutter(String(line))} ${oneLine((0,platform_text/* truncate */.xv)(shown(source), MAX_LINE))}`,
        `${gutter('')} ${' '.repeat(indent)}${underline(Math.max(1, Math.min(marked.length, MAX_LINE - indent)))}`,
    ];
}
function render({ rule, severity, message, remedy, place, other }, paint) {
    const colour = COLOURS[severity];
    const width = Math.max(...[place, other ?? place].map((each) => String((0,workflow/* positionOf */.df)(each).line).length));
    return [
        `${paint(['bold', colour], `${severity}[${rule}]`)}: ${paint('bold', oneLine(message))}`,
        ...excerpt(place, width, (length) => paint(colour, '^'.repeat(length)), paint),
        ...(other ? excerpt(other, width, (length) => paint('dim', '-'.repeat(length)), paint) : []),
        `${' '.repeat(width)} ${paint('dim', '=')} ${oneLine(remedy)}`,
    ].join('\n');
}
function toTerminalText({ findings }, hasColours) {
    const paint = (format, text) => (hasColours ? (0,external_node_util_.styleText)(format, text) : text);
    return findings.map((finding) => render(finding, paint));
}

;// CONCATENATED MODULE: ./build/audit/index.js












function warnOfUnknownRules({ node: { file } }, reporter) {
    for (let line = 1; line <= file.lines.lineStarts.length; line++) {
        for (const id of rulesIgnoredOn(file, line)) {
            if (RULES.some((rule) => rule.id === id))
                continue;
            reporter.warning(`${file.path}:${line} ignores ${(0,platform_text/* quote */.hD)(id)}, which is not a rule.`);
        }
    }
}
function audit({ root, ignore, ownActions }, reporter) {
    const project = (0,workflow/* loadProject */.gi)(root);
    const rules = RULES.filter(({ id }) => !ignore.includes(id));
    const list = new FindingList();
    const reportProblem = ({ kind, place, message }) => {
        const rule = kind === 'invalid' ? invalidWorkflow : limitExceeded;
        if (rules.includes(rule))
            list.add(rule, { severity: 'error', place, message });
    };
    project.problems.forEach(reportProblem);
    const definitions = [...project.workflows, ...project.composites];
    for (const definition of definitions) {
        warnOfUnknownRules(definition, reporter);
        for (const rule of rules) {
            for (const fault of rule.checkFile?.(definition, project, ownActions) ?? [])
                list.add(rule, fault);
        }
    }
    for (const [definition, expanded] of (0,workflow/* runsByFile */.od)(project, reportProblem)) {
        const runs = expanded.map(withArtifacts);
        for (const run of runs) {
            const others = runs.filter((other) => other !== run);
            for (const rule of rules)
                for (const result of rule.checkRun?.(run, others) ?? [])
                    list.add(rule, result);
        }
        for (const step of runs.length === 0 ? (0,workflow/* stepsOf */.B_)(definition) : []) {
            if (/artifact|safe-(fetch|upload)/.test(project.actionOf(step)?.name ?? ''))
                list.addUndecided(step);
        }
    }
    const undecided = list.undecidedSteps();
    for (const { node } of undecided)
        reporter.debug(`Undecided: ${node.file.path}:${(0,workflow/* positionOf */.df)(node).line}`);
    return {
        findings: list.sorted(),
        undecided: undecided.length,
        files: definitions.length + project.problems.length,
    };
}

// EXTERNAL MODULE: ./build/platform/errors.js
var platform_errors = __webpack_require__(34779);
// EXTERNAL MODULE: ./build/platform/paths.js
var paths = __webpack_require__(554);
// EXTERNAL MODULE: ./build/platform/values.js
var values = __webpack_require__(84358);
// EXTERNAL MODULE: ./build/actions/define.js
var actions_define = __webpack_require__(88185);
;// CONCATENATED MODULE: ./build/actions/audit-workflows.js







function writeSarif(file, sarif) {
    try {
        (0,paths/* writeWithDirectory */.vC)((0,paths/* resolveUserPath */.T8)(file), `${JSON.stringify(sarif, null, 2)}\n`);
        return undefined;
    }
    catch (error) {
        return new platform_errors/* GuardError */.U$(`Cannot write the SARIF file ${(0,platform_text/* quote */.hD)(file)}: ${(0,platform_errors/* messageOf */.bD)(error)}`);
    }
}
const toAnnotation = ({ rule, severity, message, remedy, file, line, column, }) => ({
    level: severity === 'note' ? 'notice' : severity,
    title: rule,
    message: `${message}\n${remedy}`,
    file,
    line,
    column,
});
/* harmony default export */ const audit_workflows = ((0,actions_define/* defineAction */.Q)({
    inputs: {
        path: {
            description: "The repository's root. Defaults to the current directory.",
            type: values/* filePath */.s$,
            cli: { positional: 'one' },
        },
        'fail-on': {
            description: 'The lowest severity that fails the step: `error`, `warning` or `never`.',
            type: (0,values/* choice */.Yq)('error', 'warning', 'never'),
            default: 'error',
        },
        ignore: {
            description: 'The IDs of rules to turn off, one per line or separated by commas.',
            type: (0,values/* list */.p_)({ ...(0,values/* choice */.Yq)(...RULES.map(({ id }) => id)), placeholder: 'rule' }),
        },
        sarif: { description: 'A file to write the findings to, in SARIF.', type: values/* filePath */.s$ },
    },
    outputs: {
        errors: { description: 'The number of errors.', onFailure: 0 },
        warnings: { description: 'The number of warnings.', onFailure: 0 },
        undecided: { description: 'The number of steps that could not be judged.', onFailure: 0 },
        findings: {
            description: 'A JSON list of `{rule, severity, file, line, column, job, message, remedy}`.',
            onFailure: [],
        },
    },
    examples: [
        'ci-guard audit',
        'ci-guard audit --path ../widgets --fail-on warning --sarif audit.sarif',
    ],
    run({ path: root = '.', failOn, ignore = [], sarif }, { host, reporter, entry }) {
        const listed = (0,external_node_fs_.readFileSync)(new URL('actions.json', entry), 'utf8');
        const ownActions = new Map(JSON.parse(listed));
        const result = audit({ root: (0,paths/* resolveUserPath */.T8)(root), ignore, ownActions }, reporter);
        const [errors, warnings] = [countOf(result, 'error'), countOf(result, 'warning')];
        const totals = [`${describeTotals(result)}.`, ...describeUndecided(result)].join(' ');
        const fails = failOn !== 'never' && errors + (failOn === 'warning' ? warnings : 0) > 0;
        const sarifError = sarif === undefined ? undefined : writeSarif(sarif, toSarif(result));
        const error = sarifError ?? (fails ? new platform_errors/* GuardError */.U$(totals) : undefined);
        const blocks = toTerminalText(result, process.stdout.isTTY && process.stdout.hasColors());
        const display = [...blocks, error ? '' : totals].join('\n\n').replace(/\n$/, '');
        if (host === 'runner' && display)
            reporter.info(display);
        const findings = result.findings.map(({ rule, severity, file, line, column, job, message, remedy }) => ({
            rule,
            severity,
            file,
            line,
            column,
            job,
            message,
            remedy,
        }));
        return {
            outputs: { errors, warnings, undecided: result.undecided, findings },
            display,
            annotations: result.findings.map(toAnnotation),
            summary: summarize(result),
            failure: error && { error },
        };
    },
}));


/***/ })

};
