export const id = 7232;
export const ids = [7232];
export const modules = {

/***/ 67232:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  "default": () => (/* binding */ migrate)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./build/platform/text.js
var platform_text = __webpack_require__(74031);
// EXTERNAL MODULE: ./build/workflow/index.js + 25 modules
var workflow = __webpack_require__(75016);
// EXTERNAL MODULE: ./build/platform/values.js
var values = __webpack_require__(84358);
;// CONCATENATED MODULE: ./build/migrate/cannot-move.js
/** Leaves a step, or every step of a file, as it is. The message is the reason that is listed. */
class CannotMove extends Error {
}
/** The result of `work`, or the reason why there is none. */
function attempt(work) {
    try {
        return work();
    }
    catch (error) {
        if (error instanceof CannotMove)
            return error;
        throw error;
    }
}

;// CONCATENATED MODULE: ./build/migrate/step.js
// A step that is being moved: what its inputs can be, and the changes that were decided for it.

/** Undefined if it is unknown. */
const isTrue = (value) => (0,workflow/* isKnown */.qE)(value) ? value.toLowerCase() === 'true' : undefined;
/** Containers run only on Linux. An image that starts with an expression may be empty. */
function systemOfJob({ definition, runsOn }) {
    const container = (0,workflow/* get */.Jt)(definition.node, 'container');
    return /^\w/.test((0,workflow/* textOf */.b6)((0,workflow/* get */.Jt)(container, 'image') ?? container)) ? 'Linux' : (0,workflow/* systemOf */.br)(runsOn);
}
class MovingStep {
    slot;
    uses;
    version;
    occurrences;
    reads;
    /** The deliberate differences that apply to it. */
    differences = [];
    inputs;
    changes = [];
    newInputs = {};
    newKeys = {};
    constructor(slot, uses, version, occurrences, 
    /** What expressions read of it, such as `outcome` and `outputs.exit_code`. */
    reads) {
        this.slot = slot;
        this.uses = uses;
        this.version = version;
        this.occurrences = occurrences;
        this.reads = reads;
        this.inputs = slot.child('with')?.children ?? [];
    }
    input(name) {
        return this.inputs.find((input) => input.name === name);
    }
    /** The input as it is written, trimmed as an action gets it. Empty if it is not set. */
    text(name) {
        return this.input(name)?.text.trim() ?? '';
    }
    isExpression(name) {
        return this.text(name).includes('${{');
    }
    /** The inputs of each occurrence. A step that never runs today may get any values later. */
    get cases() {
        if (this.occurrences.length === 0) {
            return [(name) => this.text(name).replace(/\$\{\{[^]*\}\}/, (text) => (0,workflow/* unknown */.L5)(text))];
        }
        return this.occurrences.map(({ step }) => (name) => (0,workflow/* inputOf */.wg)(step, name));
    }
    values(name) {
        return [...new Set(this.cases.map((valueOf) => valueOf(name)))];
    }
    /** Undefined if that is unknown, or differs between its jobs. */
    get isOnWindows() {
        const systems = this.occurrences.map(({ step }) => systemOfJob(step.job));
        const answers = new Set(systems.map((system) => (system ? system === 'Windows' : undefined)));
        return answers.size === 1 ? [...answers][0] : undefined;
    }
    /** Sets an input, whether it is there or not. */
    set(name, value) {
        const slot = this.input(name);
        if (!slot)
            this.newInputs[name] = value;
        else if (this.text(name) === '') {
            this.remove(name);
            this.newInputs[name] = value;
        }
        else if (this.text(name) !== value)
            this.changes.push({ kind: 'set', slot, value });
    }
    rename(name, key) {
        const slot = this.input(name);
        if (slot)
            this.changes.push({ kind: 'rename', slot, key });
    }
    remove(name) {
        const slot = this.input(name);
        if (slot)
            this.changes.push({ kind: 'remove', slot });
    }
    prepend(name, text) {
        const slot = this.input(name);
        const { 0: first = '', index: start = 0 } = /\S/.exec(slot?.text ?? '') ?? {};
        const edit = { start, end: start + 1, text: text + first };
        if (slot)
            this.changes.push({ kind: 'splice', slot, edit });
    }
    append(name, text) {
        const slot = this.input(name);
        const end = slot?.text.trimEnd().length ?? 0;
        if (slot)
            this.changes.push({ kind: 'splice', slot, edit: { start: end, end, text } });
    }
    /** Adds a key to the step itself. */
    addKey(key, value) {
        this.newKeys[key] = value;
    }
    allChanges() {
        const changes = [...this.changes];
        const keys = { ...this.newKeys };
        if (Object.keys(this.newInputs).length > 0) {
            const removed = changes.flatMap(({ kind, slot }) => (kind === 'remove' ? slot : []));
            const last = this.inputs.findLast((input) => !removed.includes(input));
            const block = this.slot.child('with');
            if (last)
                changes.push({ kind: 'add', slot: last, entries: this.newInputs });
            else if (block)
                changes.push({ kind: 'fill', slot: block, entries: this.newInputs });
            else
                keys.with = this.newInputs;
        }
        if (Object.keys(keys).length > 0)
            changes.push({ kind: 'add', slot: this.uses, entries: keys });
        return changes;
    }
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
;// CONCATENATED MODULE: ./build/migrate/yaml/scalars.js
// Writes a value, or a part of one, in the style of the scalar that holds it.


const styleOf = ({ syntax }) => (dist/* isScalar */.jn(syntax) ? syntax.type : undefined);
const isBlockScalar = (node) => styleOf(node)?.startsWith('BLOCK') ?? false;
function escaped(text, style) {
    if (style === 'QUOTE_SINGLE')
        return text.replaceAll("'", "''");
    return style === 'QUOTE_DOUBLE' ? JSON.stringify(text).slice(1, -1) : text;
}
/** A new scalar, with quotes only if it needs them. */
function formatScalar(value, inFlow) {
    const isPlain = /^[\w$]/.test(value) && !/: | #/.test(value) && !(inFlow && /[,[\]{}]/.test(value));
    if (isPlain)
        return value;
    return value.includes("'") ? JSON.stringify(value) : `'${value}'`;
}
/** What stands for one character of the value. The first group stands for white space. */
const CHARACTER = {
    QUOTE_SINGLE: /''|\S/g,
    QUOTE_DOUBLE: /(\\[\stnr])|\\(?:x..|u.{4}|.)|\S/g,
};
/** Where the file has each character of the value that is not white space. */
function visibleCharacters(node) {
    const style = styleOf(node);
    const pattern = style && CHARACTER[style];
    const source = node.file.text.slice(node.start, node.end);
    const opening = pattern ? 1 : isBlockScalar(node) ? source.indexOf('\n') : 0;
    const body = source.slice(opening, pattern ? -1 : undefined);
    return [...body.matchAll(pattern ?? /\S/g)].flatMap(({ 0: written, 1: space, index }) => {
        const start = node.start + opening + index;
        return space ? [] : { start, end: start + written.length };
    });
}
/**
 * Folding and indentation change only white space, so counting the other characters finds a range
 * of the value in the file. An insertion goes right after the character before it.
 */
function spliceScalar(node, { start, end, text }) {
    const characters = visibleCharacters(node);
    const countBefore = (offset) => (0,workflow/* textOf */.b6)(node).slice(0, offset).replace(/\s/g, '').length;
    const to = characters[countBefore(end) - 1]?.end ?? node.start;
    const from = start === end ? to : (characters[countBefore(start)]?.start ?? to);
    return { start: from, end: to, text: escaped(text, styleOf(node)) };
}
function replaceScalar(node, value, inFlow) {
    const { start, end } = node;
    if (styleOf(node) === 'PLAIN')
        return { start, end, text: formatScalar(value, inFlow) };
    return spliceScalar(node, { start: 0, end: (0,workflow/* textOf */.b6)(node).length, text: value });
}

;// CONCATENATED MODULE: ./build/migrate/yaml/edits.js
// Turns changes to a tree into the smallest edits of its text.



const INDENT = '  ';
const isFlow = (slot) => dist/* isCollection */.P3(slot?.node.syntax) && !!slot.node.syntax.flow;
const lineStart = ({ text }, offset) => text.lastIndexOf('\n', offset - 1) + 1;
/** The offset of the line break, or of the end of the file. */
function lineEnd({ text }, offset) {
    const end = text.indexOf('\n', offset);
    return end < 0 ? text.length : text[end - 1] === '\r' ? end - 1 : end;
}
/** The line break that ends the line with this offset, or the one before it if the file ends there. */
function lineBreakAt({ text }, offset) {
    const next = text.indexOf('\n', offset);
    return text[(next < 0 ? text.lastIndexOf('\n') : next) - 1] === '\r' ? '\r\n' : '\n';
}
/** Where an entry is written. For an alias, that is not where its value is. */
function rangeOf({ parent, key }) {
    const pairs = dist/* isMap */.jh(parent?.node.syntax) ? parent.node.syntax.items : [];
    const pair = pairs.find((each) => each.key === key?.syntax);
    if (!pair || !key)
        throw new CannotMove('It gets a key through "<<" or an alias.');
    const [start = 0, end = 0] = (dist/* isNode */.Ll(pair.value) && pair.value.range) || [];
    if (start === end)
        return { start: key.start, end: key.file.text.indexOf(':', key.end) + 1 };
    // A block scalar includes its last line break.
    const lineBreak = /\r?\n$/.exec(key.file.text.slice(end - 2, end))?.[0] ?? '';
    return { start: key.start, end: end - lineBreak.length };
}
function flowEntries(entries) {
    const format = (value) => typeof value === 'string' ? formatScalar(value, true) : `{ ${flowEntries(value)} }`;
    return Object.entries(entries)
        .map(([key, value]) => `${key}: ${format(value)}`)
        .join(', ');
}
const blockLines = (entries, indent) => Object.entries(entries).flatMap(([key, value]) => typeof value === 'string'
    ? `${indent}${key}: ${formatScalar(value, false)}`
    : [`${indent}${key}:`, ...blockLines(value, indent + INDENT)]);
const insertion = (at, text) => ({ start: at, end: at, text });
function addLines(slot, entries, extraIndent = '') {
    const { file } = slot.node;
    const { start, end } = rangeOf(slot);
    const indent = ' '.repeat(start - lineStart(file, start)) + extraIndent;
    const lines = blockLines(entries, indent).map((line) => lineBreakAt(file, end) + line);
    return insertion(lineEnd(file, end), lines.join(''));
}
function add(slot, entries) {
    if (!isFlow(slot.parent))
        return addLines(slot, entries);
    return insertion(rangeOf(slot).end, `, ${flowEntries(entries)}`);
}
function fill(slot, entries) {
    if (isFlow(slot))
        return insertion(slot.node.start + 1, ` ${flowEntries(entries)} `);
    if (isFlow(slot.parent))
        return insertion(rangeOf(slot).end, ` { ${flowEntries(entries)} }`);
    return addLines(slot, entries, INDENT);
}
/** With the comma before it, or the one after it if no earlier entry stays. */
function flowRange(slot, removed) {
    const siblings = slot.parent?.children ?? [];
    const index = siblings.indexOf(slot);
    const [previous, next] = [siblings[index - 1], siblings[index + 1]];
    const { start, end } = rangeOf(slot);
    if (previous && siblings.slice(0, index).some((each) => !removed.has(each))) {
        return { start: rangeOf(previous).end, end };
    }
    return { start, end: next ? rangeOf(next).start : end };
}
/** The whole lines, unless a comment ends them. */
function blockRange(slot, removed) {
    const { file } = slot.node;
    const { start, end } = rangeOf(slot);
    const comment = file.text.slice(end, lineEnd(file, end)).indexOf('#');
    if (comment >= 0)
        return { start, end: end + comment };
    const [from, to] = [lineStart(file, start), lineEnd(file, end)];
    const siblings = slot.parent?.children ?? [];
    const rest = siblings.slice(siblings.indexOf(slot));
    const endsFile = (each) => lineEnd(file, rangeOf(each).end) === file.text.length;
    // The last lines of a file have a break only before them.
    return rest.every((each) => removed.has(each)) && rest.some(endsFile)
        ? { start: from - lineBreakAt(file, from - 1).length, end: to }
        : { start: from, end: to + lineBreakAt(file, to).length };
}
function remove(slot, removed) {
    const { start, end } = isFlow(slot.parent) ? flowRange(slot, removed) : blockRange(slot, removed);
    if (/\s#/.test(slot.node.file.text.slice(start, end))) {
        throw new CannotMove(`Removing "${slot.name}" would remove a comment too. Move the comment.`);
    }
    return { start, end, text: '' };
}
function editsFor(changes) {
    const removed = new Set(changes.flatMap(({ kind, slot }) => (kind === 'remove' ? slot : [])));
    return changes.map((change) => {
        const { slot } = change;
        switch (change.kind) {
            case 'set':
                return replaceScalar(slot.node, change.value, isFlow(slot.parent));
            case 'splice':
                return spliceScalar(slot.node, change.edit);
            case 'rename':
                return replaceScalar(slot.key ?? slot.node, change.key, isFlow(slot.parent));
            case 'remove':
                return remove(slot, removed);
            case 'add':
                return add(slot, change.entries);
            case 'fill':
                return fill(slot, change.entries);
            case 'comment':
                return change.edit;
        }
    });
}

;// CONCATENATED MODULE: ./build/migrate/versions.js
// Compares versions, and updates the comment that names one beside a ref.



const isBefore = ([major, minor], [otherMajor, otherMinor]) => major < otherMajor || (major === otherMajor && minor < otherMinor);
const refOf = (uses) => (0,workflow/* textOf */.b6)(uses).trim().split('@')[1] ?? '';
function addVersionComment(uses, { version }) {
    const endsLine = !isBlockScalar(uses) && lineEnd(uses.file, uses.end) === uses.end;
    return version && endsLine
        ? { start: uses.end, end: uses.end, text: ` # ${version}` }
        : undefined;
}
/** A comment must not keep the old version: a tool that updates pins would believe it. */
function editVersionComment(uses, location, target) {
    const comment = (0,workflow/* versionComment */.o7)(uses);
    if (!comment)
        return addVersionComment(uses, target);
    const { start, hash, label, version, rest } = comment;
    const hasMoreWords = /^\s*[^\s#]/.test(rest);
    // Beside a tag it can be a remark, such as "v5 is too slow".
    const isRemark = hasMoreWords || (0,workflow/* versionNamed */.yC)(version).major !== (0,workflow/* versionNamed */.yC)(refOf(uses)).major;
    if (isRemark && !(0,workflow/* isCommit */.WM)(refOf(uses)))
        return undefined;
    const end = start + (hash + label + version).length;
    const newVersion = (0,workflow/* isCommit */.WM)(target.ref) ? target.version : target.ref;
    if (!newVersion)
        return { start, end, text: hasMoreWords ? hash.trimEnd() : '' };
    return { start, end, text: hash + label.replace(/[\w-]+\/[\w./-]+(?=@)/, location) + newVersion };
}

;// CONCATENATED MODULE: ./build/migrate/moves/download.js
// actions/download-artifact to safe-fetch.





/** The official actions read all the lines as one glob. */
function checkPattern(step) {
    if (!step.values('pattern').some((pattern) => pattern.includes('\n')))
        return;
    throw new CannotMove('"pattern" has several lines, which match nothing today and would each be a glob. Write it as {a,b}.');
}
/** Without a token, download-artifact reads this run whatever these inputs say. */
function checkOtherRun(step) {
    const defaults = { 'run-id': '${{github.run_id}}', repository: '${{github.repository}}' };
    for (const [name, ofThisRun] of Object.entries(defaults)) {
        if (step.text(name).replace(/\s/g, '') === ofThisRun)
            continue;
        if (!step.cases.some((valueOf) => valueOf(name) && !valueOf('github-token')))
            continue;
        throw new CannotMove(`"${name}" is ignored today because there is no "github-token". Add a token, or remove it.`);
    }
}
/** Undefined if it is unknown. */
function isNamed(valueOf) {
    const name = valueOf('name');
    return (0,workflow/* knownParts */.s8)(name).join('').trim() !== '' || ((0,workflow/* isKnown */.qE)(name) ? false : undefined);
}
/** An expression for the text that an action gets from an input. */
function asExpression(input) {
    const parts = (0,workflow/* parseTemplate */.QC)(input).map((part) => typeof part === 'string'
        ? `'${part.replaceAll("'", "''")}'`
        : part.source.trim().replace(/\s*\n\s*/g, ' '));
    const args = parts.join(', ');
    // Other values may be numbers or booleans, which compare differently.
    if (/^(env|vars|needs|steps)\.[\w.-]+$/.test(args))
        return args;
    return `format('${parts.map((_, index) => `{${index}}`).join('')}', ${args})`;
}
/** Version 4 gives even a single match a directory, unless it has a name or is merged. */
function keepLayout(step) {
    const named = step.cases.map(isNamed);
    const merged = step.cases.map((valueOf) => isTrue(valueOf('merge-multiple')));
    if (named.every((each, index) => each === true || merged[index] === true))
        return;
    const conditions = [
        named.some((each) => each !== false) && `${asExpression(step.text('name'))} == ''`,
        merged.some((each) => each !== false) &&
            `${asExpression(step.text('merge-multiple'))} != 'true'`,
    ].filter(Boolean);
    const ifSeparate = `\${{ ${conditions.join(' && ')} && 'separate' || 'auto' }}`;
    step.set('layout', conditions.length > 0 ? ifSeparate : 'separate');
}
const download = {
    directory: 'safe-fetch',
    oldest: [4, 0],
    newestMajor: 8,
    branch: 'main',
    inputs: {
        name: { type: values/* text */.Qq },
        path: { type: values/* filePath */.s$ },
        'github-token': { type: values/* text */.Qq },
        repository: { type: values/* text */.Qq },
        'run-id': { type: (0,values/* integer */.nd)(1) },
        pattern: { type: values/* text */.Qq, since: [4, 1] },
        'merge-multiple': { type: values/* boolean */.zM, since: [4, 1] },
        'artifact-ids': { type: (0,values/* list */.p_)((0,values/* integer */.nd)(1)), since: [4, 3] },
        'skip-decompress': { type: values/* boolean */.zM, since: [8, 0] },
        'digest-mismatch': { type: (0,values/* choice */.Yq)('error', 'warn', 'info', 'ignore'), since: [8, 0] },
    },
    outputs: { 'download-path': { kind: 'optional', isSetOnSuccess: () => true } },
    newOutputs: [
        'count',
        'bytes-written',
        'free-before',
        'free-after',
        'free-lowest',
        'report',
        'run-id',
    ],
    convert(step) {
        checkPattern(step);
        checkOtherRun(step);
        if (isBefore(step.version, [5, 0]))
            keepLayout(step);
        step.differences.push('Downloads keep executable bits and symlinks.');
        if (step.values('merge-multiple').some((value) => isTrue(value) !== false)) {
            step.differences.push('"merge-multiple" fails if two artifacts have different content at one path. To allow that, set "on-conflict".');
        }
        if (isBefore(step.version, [8, 0])) {
            step.differences.push('A download that does not match its digest fails. To allow that, set "digest-mismatch: warn".');
        }
    },
};

;// CONCATENATED MODULE: ./build/migrate/moves/upload.js
// actions/upload-artifact to safe-upload.




/** Earlier versions always upload hidden files. */
const HIDDEN_FILES_OPTIONAL = [4, 4];
/** The inputs that upload-artifact/merge has too. */
const archiveInputs = {
    name: { type: values/* text */.Qq },
    'retention-days': { type: (0,values/* integer */.nd)(0) },
    'compression-level': { type: (0,values/* integer */.nd)(0, 9) },
    'include-hidden-files': { type: values/* boolean */.zM, since: HIDDEN_FILES_OPTIONAL },
};
function artifactOutputs(isSetOnSuccess) {
    const output = { kind: 'optional', isSetOnSuccess };
    return { 'artifact-id': output, 'artifact-url': output, 'artifact-digest': output };
}
function checkOverwrite(step) {
    const deletesByName = step.cases.some((valueOf) => isTrue(valueOf('overwrite')) !== false && isTrue(valueOf('archive') || 'true') !== true);
    if (!deletesByName)
        return;
    throw new CannotMove('With "archive: false", "overwrite" deletes the artifact called "name" today, and would delete the one named after the file.');
}
const upload = {
    directory: 'safe-upload',
    oldest: [4, 0],
    newestMajor: 7,
    branch: 'main',
    inputs: {
        ...archiveInputs,
        path: { type: values/* text */.Qq },
        'if-no-files-found': { type: (0,values/* choice */.Yq)('warn', 'error', 'ignore') },
        overwrite: { type: values/* boolean */.zM, since: [4, 2] },
        archive: { type: values/* boolean */.zM, since: [7, 0] },
    },
    outputs: artifactOutputs((step) => step.text('if-no-files-found') === 'error'),
    newOutputs: ['name', 'pattern', 'location'],
    convert(step) {
        checkOverwrite(step);
        if (isBefore(step.version, HIDDEN_FILES_OPTIONAL))
            step.set('include-hidden-files', 'true');
        step.set('unique', 'false');
        step.differences.push('An upload has the same files, but another digest. A line of "path" that finds nothing gets a warning.');
    },
};

;// CONCATENATED MODULE: ./build/migrate/moves/merge.js
// actions/upload-artifact/merge to merge-artifacts.







function mayUploadHiddenFiles(step) {
    const { action } = step;
    const isAsked = (0,workflow/* flagOf */.iP)(step, 'include-hidden-files') !== false;
    if (action?.name === 'ci-guard/safe-upload')
        return isAsked;
    if (action?.name === 'ci-guard/merge-artifacts')
        return true;
    if (action?.name !== workflow/* UPLOAD_ARTIFACT */.pv && action?.name !== workflow/* MERGE_ARTIFACTS */.D_)
        return false;
    return isAsked || !action.version || isBefore(action.version, HIDDEN_FILES_OPTIONAL);
}
function mayMatch(pattern, upload) {
    if (/[?[{(!\\]/.test(pattern))
        return true;
    const isUnique = upload.action?.name === 'ci-guard/safe-upload' && (0,workflow/* flagOf */.iP)(upload, 'unique', true);
    const name = ((0,workflow/* inputOf */.wg)(upload, 'name') || (0,workflow/* unknown */.L5)('default')) + (isUnique ? (0,workflow/* unknown */.L5)('suffix') : '');
    return (0,workflow/* mayEqual */.kw)(name, (pattern || '*').replaceAll('*', (0,workflow/* unknown */.L5)('glob')));
}
/** Ours merges every file, which is the same as long as no artifact has hidden ones. */
function checkHiddenFiles(step) {
    if (isBefore(step.version, HIDDEN_FILES_OPTIONAL))
        return;
    if (step.values('include-hidden-files').every(isTrue))
        return;
    for (const { run, step: merging } of step.occurrences) {
        const upload = run.steps.find((other) => other.definition !== merging.definition &&
            mayUploadHiddenFiles(other) &&
            mayMatch((0,workflow/* inputOf */.wg)(merging, 'pattern'), other));
        if (!upload)
            continue;
        const { node } = upload.definition;
        throw new CannotMove(`It leaves out the hidden files that ${node.file.path}:${(0,workflow/* positionOf */.df)(node).line} can upload, ` +
            'and merge-artifacts would include them. To accept that, set "include-hidden-files: true".');
    }
    step.differences.push('A merge includes any hidden files that other actions have uploaded.');
}
const merge = {
    directory: 'actions/merge-artifacts',
    oldest: [4, 3],
    newestMajor: 7,
    branch: 'main',
    inputs: {
        ...archiveInputs,
        pattern: { type: values/* text */.Qq },
        'separate-directories': { type: values/* boolean */.zM },
        'delete-merged': { type: values/* boolean */.zM },
    },
    outputs: artifactOutputs(() => true),
    newOutputs: ['count'],
    convert(step) {
        checkPattern(step);
        checkHiddenFiles(step);
        if (step.inputs.length === 1 && step.text('include-hidden-files')) {
            // A `with` cannot be empty, so the default pattern takes its place.
            step.rename('include-hidden-files', 'pattern');
            step.set('include-hidden-files', '*');
        }
        else
            step.remove('include-hidden-files');
        step.differences.push('A merge needs runner 2.336.0 or later, checks digests and keeps executable bits.');
        if (!step.values('separate-directories').every(isTrue)) {
            step.differences.push('A merge fails if two artifacts have different content at one path. To allow that, set "on-conflict".');
        }
        if (step.values('delete-merged').some((value) => isTrue(value) !== false)) {
            step.differences.push('"delete-merged" deletes only what the result holds, and a rerun fails if its result would lack a file.');
        }
    },
};

;// CONCATENATED MODULE: ./build/migrate/moves/retry.js
// nick-fields/retry to safe-retry.





/** safe-retry's exit code after a timeout. */
const TIMED_OUT = '124';
/** The longest `timeout`, which is 24 days. */
const MAX_MINUTES = 24 * 24 * 60;
function literal(step, name) {
    if (!step.isExpression(name))
        return step.text(name);
    throw new CannotMove(`"${name}" is an expression, and its values have other names now.`);
}
/** Renames an input, or removes it if it is empty. */
function rename(step, name, newName) {
    if (step.text(name))
        step.rename(name, newName);
    else
        step.remove(name);
}
function convertTimeout(step) {
    const units = Object.entries({ timeout_minutes: 'm', timeout_seconds: 's' });
    if (units.filter(([name]) => step.text(name)).length !== 1) {
        throw new CannotMove('It needs exactly one of "timeout_minutes" and "timeout_seconds".');
    }
    for (const [name, unit] of units) {
        rename(step, name, 'timeout');
        if (step.text(name))
            step.append(name, unit);
    }
}
function convertDelay(step) {
    const name = 'retry_wait_seconds';
    rename(step, name, 'delay');
    // The old action reads 0 as its default. An expression gets no unit, so that it may be empty.
    if (step.text(name) === '0')
        step.set(name, '10s');
    else if (step.text(name) && !step.isExpression(name))
        step.append(name, 's');
    else if (step.values(name).some((value) => value === '0' || !(0,workflow/* isKnown */.qE)(value))) {
        step.differences.push('If the expression in "delay" gives 0, there is no wait. That meant 10 seconds.');
    }
}
/** One program or cmdlet. An unknown value is taken for an argument, unless it comes first. */
const isOneCommand = (command) => /^[\w./\\]/.test(command) && !/[\n;|&<>(){}%]|\.ps1\b/i.test((0,workflow/* knownParts */.s8)(command).join(''));
/** Windows PowerShell runs none of a script that has `&&`, `||`, or a POSIX `if` or loop. */
function isPosixOnly(command) {
    // PowerShell's own escapes, block comments and verbatim text could hide those.
    if (/`|<#|@['"]|--%/.test(command))
        return false;
    const code = command.replace(/'[^']*'|"[^"]*"|(?<!\S)#.*/g, "''");
    return /\s(&&|\|\|)\s|^\s*(if|for|while) +[\w[!].*; *(then|do)\b/m.test(code);
}
/** Throws unless the command ends in the same way as a script of safe-retry. */
function checkWindowsScript(step, shell) {
    const commands = step.values('command');
    if (['', 'powershell'].includes(shell) && commands.every(isPosixOnly))
        return;
    const remedy = shell ? '' : ' If it never runs on Windows, set "shell: bash".';
    const name = shell || 'PowerShell, the default on Windows,';
    if (!commands.every(isOneCommand)) {
        throw new CannotMove(`Errors in a script for ${name} would be handled differently.${remedy}`);
    }
    if (shell !== 'cmd' && (step.text('retry_on_exit_code') || step.reads.has('outputs.exit_code'))) {
        throw new CannotMove(`Today ${name} turns every exit code into 1.${remedy}`);
    }
}
/**
 * The old action passes the command to the shell with `-c`, so an error does not stop it. For
 * PowerShell and cmd, safe-retry has no such form, but one command ends in the same way.
 */
function convertShell(step) {
    const { isOnWindows } = step;
    const byDefault = isOnWindows === undefined ? '' : isOnWindows ? 'powershell' : 'bash';
    const shell = literal(step, 'shell') || byDefault;
    if (shell === 'bash' || shell === 'sh') {
        step.set('shell', `${shell} {0}`);
        return;
    }
    if (!['', 'powershell', 'pwsh', 'cmd'].includes(shell)) {
        throw new CannotMove(`safe-retry would start ${(0,platform_text/* quote */.hD)(shell)} in another way, with a file.`);
    }
    checkWindowsScript(step, shell);
    step.set('shell', shell || "${{ runner.os == 'Windows' && 'powershell' || 'bash {0}' }}");
}
/** By exit code, because the category `timeout` also has time limits that the command reports. */
const RETRY_ON = new Map([
    ['', 'any'],
    ['any', 'any'],
    ['error', `any, !${TIMED_OUT}`],
    ['timeout', TIMED_OUT],
]);
function convertRetryOn(step) {
    const event = literal(step, 'retry_on');
    const conditions = RETRY_ON.get(event);
    if (!conditions)
        throw new CannotMove(`"retry_on" is not any, error or timeout.`);
    rename(step, 'retry_on_exit_code', 'retry-on');
    if (step.text('retry_on_exit_code')) {
        const codes = step.values('retry_on_exit_code');
        const isOverruled = event === 'error' && !step.isExpression('retry_on_exit_code');
        if (codes.includes(TIMED_OUT) || (conditions !== 'any' && !isOverruled)) {
            throw new CannotMove('"retry-on" cannot express this "retry_on_exit_code" and "retry_on".');
        }
        step.remove('retry_on');
        return;
    }
    rename(step, 'retry_on', 'retry-on');
    if (conditions === 'any')
        return;
    if (step.values('command').some((command) => /(?<![\w-])g?timeout\s/.test(command))) {
        throw new CannotMove(`"retry-on" cannot tell the command's own "timeout" from the step's.`);
    }
    step.set('retry_on', conditions);
    step.differences.push(`A command that exits with ${TIMED_OUT} counts as timed out.`);
}
/** The old action runs it with sh, or with cmd on Windows, and ignores its failure. */
function convertRetryCommand(step) {
    const name = 'on_retry_command';
    const script = step.text(name);
    rename(step, name, 'before-retry');
    if (!script)
        return;
    if (step.isOnWindows !== false || !/^(|bash|sh)$/.test(step.text('shell'))) {
        throw new CannotMove(`"${name}" can run in another shell than "before-retry" would.`);
    }
    if (/(^|[;&|])\s*(trap|exec)\s/m.test(script)) {
        throw new CannotMove(`A failure of "${name}" is ignored today, and would stop the retries.`);
    }
    const isOneList = !/[\n#]|\$\{\{|\b(exit|set)\b|[;&\\]$/.test(script);
    if (isOneList)
        step.append(name, ' || true');
    else
        step.prepend(name, "trap 'exit 0' EXIT; ");
    step.differences.push('"before-retry" has the shell and time limit of the command, and cannot set outputs or variables.');
}
function convertContinueOnError(step) {
    const name = 'continue_on_error';
    step.remove(name);
    if (!isTrue(literal(step, name)))
        return;
    if (step.reads.has('outcome') || step.reads.has('*')) {
        throw new CannotMove(`Its "outcome" is read, which "${name}" keeps at "success" today.`);
    }
    const existing = step.slot.child('continue-on-error');
    if (!existing)
        step.addKey('continue-on-error', 'true');
    else if (existing.text !== 'true') {
        throw new CannotMove(`It has both "${name}" and "continue-on-error". Keep one of them.`);
    }
}
const retry = {
    directory: 'safe-retry',
    // Earlier versions use another shell.
    oldest: [2, 3],
    newestMajor: 4,
    branch: 'master',
    inputs: {
        command: { type: values/* text */.Qq },
        shell: { type: values/* text */.Qq },
        max_attempts: { type: (0,values/* integer */.nd)(1, 1000) },
        timeout_minutes: { type: (0,values/* integer */.nd)(1, MAX_MINUTES) },
        timeout_seconds: { type: (0,values/* integer */.nd)(1, MAX_MINUTES * 60) },
        retry_wait_seconds: { type: (0,values/* integer */.nd)(0, MAX_MINUTES * 60) },
        polling_interval_seconds: { type: values/* text */.Qq },
        warning_on_retry: { type: values/* text */.Qq },
        retry_on: { type: values/* text */.Qq },
        on_retry_command: { type: values/* text */.Qq, since: [2, 4] },
        continue_on_error: { type: values/* boolean */.zM, since: [2, 5] },
        new_command_on_retry: { type: values/* text */.Qq, since: [2, 6] },
        retry_on_exit_code: { type: (0,values/* integer */.nd)(1), since: [2, 7] },
    },
    outputs: {
        total_attempts: { kind: 'renamed', to: 'attempts', count: 'attempts' },
        exit_code: { kind: 'renamed', to: 'exit-code', count: 'attempts' },
        exit_error: { kind: 'error', exitCode: 'exit-code' },
    },
    newOutputs: ['attempts', 'exit-code', 'flaky', 'log-dir', 'category', 'infra', 'first-error'],
    convert(step) {
        if (step.text('new_command_on_retry')) {
            throw new CannotMove('safe-retry has no "new_command_on_retry". Move it by hand, and test $CI_GUARD_ATTEMPT in "command".');
        }
        step.differences.push("A failed attempt's background processes are stopped, and only the last attempt sets outputs and variables.", 'A command that a signal kills counts as failed.');
        if (step.reads.has('outputs.exit_code')) {
            step.differences.push(`After a timeout, "exit-code" is ${TIMED_OUT} instead of 1.`);
        }
        rename(step, 'max_attempts', 'max-attempts');
        convertTimeout(step);
        convertDelay(step);
        convertShell(step);
        convertRetryOn(step);
        convertRetryCommand(step);
        convertContinueOnError(step);
        for (const name of ['new_command_on_retry', 'polling_interval_seconds', 'warning_on_retry']) {
            step.remove(name);
        }
    },
};

;// CONCATENATED MODULE: ./build/migrate/moves/index.js





/** By the name of the action that is replaced. */
const MOVES = new Map([
    [workflow/* DOWNLOAD_ARTIFACT */.ew, download],
    [workflow/* UPLOAD_ARTIFACT */.pv, upload],
    [workflow/* MERGE_ARTIFACTS */.D_, merge],
    ['nick-fields/retry', retry],
    ['nick-invision/retry', retry],
]);

// EXTERNAL MODULE: ./node_modules/@actions/expressions/dist/ast.js
var ast = __webpack_require__(12049);
;// CONCATENATED MODULE: ./build/migrate/references.js
// Finds where the expressions of a job or composite action read `steps`.


/** A syntax tree has no offsets. This finds the same references in the same order, and strings. */
const REFERENCE = /'[^']*'|(?<![\w-]|\.\s*)(steps(?![\w-])(?:\s*\.\s*[\w*-]+|\s*\[\s*'[^']*'\s*\])*)/gi;
function* stepsContextsIn(tree, outer = []) {
    const ancestry = [tree, ...outer];
    if (tree instanceof ast/* ContextAccess */.QC && tree.name.lexeme.toLowerCase() === 'steps')
        yield ancestry;
    for (const child of (0,workflow/* childrenOf */.LU)(tree))
        yield* stepsContextsIn(child, ancestry);
}
/** Extends `steps` over the properties that are read from it. */
function withKeys(ancestry, keys = []) {
    const [inner, parent] = ancestry;
    if (!(parent instanceof ast/* IndexAccess */.p_ && parent.expr === inner))
        return { ancestry, keys };
    const key = parent.index instanceof ast/* Literal */.uS ? parent.index.literal.coerceString() : '*';
    return withKeys(ancestry.slice(1), [...keys, key.toLowerCase()]);
}
function* referencesInValue(slot, isIf) {
    const isBare = isIf && !slot.text.includes('${{');
    const isCondition = isIf && (0,workflow/* soleExpression */.EY)((0,workflow/* parseCondition */.zB)(slot.text)) !== undefined;
    let offset = isBare ? -'${{'.length : 0;
    for (const part of (isBare ? workflow/* parseCondition */.zB : workflow/* parseTemplate */.QC)(slot.text)) {
        if (typeof part === 'string') {
            offset += part.length;
            continue;
        }
        const contexts = part.tree ? [...stepsContextsIn(part.tree)] : [];
        const matches = [...part.source.matchAll(REFERENCE)].filter((match) => match[1]);
        for (const [index, { 0: source, index: at }] of matches.entries()) {
            const start = offset + '${{'.length + at;
            const ancestry = contexts[index];
            if (ancestry)
                yield { slot, start, end: start + source.length, isCondition, ...withKeys(ancestry) };
        }
        offset += part.source.length + '${{}}'.length;
    }
}
function* referencesIn(slot) {
    if (slot.node.kind === 'scalar') {
        const isInStep = ['steps', 'parallel'].includes(slot.parent?.parent?.name ?? '');
        yield* referencesInValue(slot, slot.name === 'if' && isInStep);
    }
    for (const child of slot.children)
        yield* referencesIn(child);
}

;// CONCATENATED MODULE: ./build/migrate/candidates.js
// Finds the steps that may move, with what is known about each.



/** Each file is expanded with no trigger too, because another repository may call it. */
function findOccurrences(project, definitions) {
    const found = new Map();
    for (const run of definitions.flatMap((definition) => (0,workflow/* expandRun */.ah)(project, definition) ?? [])) {
        for (const step of run.steps.filter(({ action }) => MOVES.has(action?.name ?? ''))) {
            const occurrences = found.get(step.definition) ?? [];
            occurrences.push({ run, step });
            found.set(step.definition, occurrences);
        }
    }
    return found;
}
const itemsIn = (slot) => (slot.node.kind === 'sequence' ? slot.children : [slot]);
/** In the order of the model, where the steps of a `parallel` group take its place. */
const stepsIn = (list) => list ? itemsIn(list).flatMap((item) => itemsIn(item.child('parallel') ?? item)) : [];
function* findCandidates(project, definition, root, occurrences, tested) {
    for (const owner of definition.kind === 'workflow' ? definition.jobs : [definition]) {
        const scope = owner.kind === 'job' ? root.child('jobs')?.child(owner.id) : root;
        const slots = stepsIn((owner.kind === 'job' ? scope : scope?.child('runs'))?.child('steps'));
        const all = scope ? [...referencesIn(scope)] : [];
        for (const [index, step] of owner.steps.entries()) {
            const action = project.actionOf(step);
            const move = MOVES.get(action?.name ?? '');
            const slot = slots[index];
            const uses = slot?.child('uses');
            if (!action || !move || !slot || !uses)
                continue;
            const references = step.id
                ? all.filter(({ keys: [id = '*'] }) => [step.id, '*'].includes(id))
                : [];
            const testedElsewhere = tested.flatMap((each) => (each.step === step ? each.name : []));
            yield {
                slot,
                uses,
                action,
                move,
                references,
                testedElsewhere,
                occurrences: occurrences.get(step) ?? [],
            };
        }
    }
}

// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/platform/errors.js
var errors = __webpack_require__(34779);
// EXTERNAL MODULE: ./build/platform/remove.js
var platform_remove = __webpack_require__(39040);
;// CONCATENATED MODULE: ./build/migrate/files.js
// Reads the exact text of the files to change, and replaces them.








/** The path of the file that a symlink leads to, or the same path. */
function resolveLinks(root, file) {
    const real = external_node_path_.relative(external_node_fs_.realpathSync(root), external_node_fs_.realpathSync(external_node_path_.join(root, file)));
    return real.replaceAll(external_node_path_.sep, '/');
}
function isWritable(file) {
    try {
        external_node_fs_.accessSync(file, external_node_fs_.constants.W_OK);
    }
    catch {
        return false;
    }
    // Root may write to any file, but should not.
    return (external_node_fs_.statSync(file).mode & 0o222) !== 0;
}
/** The file's byte-order mark, if any, and the text in which the offsets of `source` hold. */
function readExactly(root, source) {
    const file = external_node_path_.join(root, source.path);
    const target = resolveLinks(root, source.path);
    if (target !== source.path) {
        throw new CannotMove(`The file is reached through a symlink. Migrate ${(0,platform_text/* quote */.hD)(target)} where it is.`);
    }
    if (!isWritable(file))
        throw new CannotMove('The file is read-only.');
    const bytes = external_node_fs_.readFileSync(file);
    const [, mark = '', text = ''] = /^(\ufeff?)([^]*)/.exec(bytes.toString()) ?? [];
    if (!(0,external_node_buffer_.isUtf8)(bytes) || text.replace(/\r(?!\n)/g, '\n') !== source.text) {
        throw new CannotMove('The file is not UTF-8 text. Convert it.');
    }
    return { mark, text };
}
function writeCopy(copy, original, text) {
    const { mode, uid, gid } = external_node_fs_.statSync(original);
    external_node_fs_.writeFileSync(copy, text, { flag: 'wx', mode: 0o600, flush: true });
    try {
        external_node_fs_.chownSync(copy, uid, gid);
    }
    catch (error) {
        // Only root can give a file away.
        if ((0,errors/* codeOf */.$N)(error) !== 'EPERM')
            throw error;
    }
    external_node_fs_.chmodSync(copy, mode);
}
/** Every file is written in full before the first one is replaced. */
function replaceFiles(root, files) {
    const jobs = files.map((file) => {
        const original = external_node_path_.join(root, file.path);
        const copy = external_node_path_.join(external_node_path_.dirname(original), `.ci-guard-${(0,external_node_crypto_.randomUUID)()}.tmp`);
        return { ...file, original, copy };
    });
    const replaced = [];
    const forEachFile = (work) => {
        for (const job of jobs) {
            try {
                work(job);
            }
            catch (error) {
                (0,platform_remove/* removeTrees */.Ui)(jobs.map(({ copy }) => copy));
                const state = replaced.length === 0
                    ? 'No file was changed.'
                    : `Only these files were migrated, and they work without the rest: ${(0,platform_text/* quoteAll */._R)(replaced, Infinity)}.`;
                throw new errors/* GuardError */.U$(`Cannot write ${(0,platform_text/* quote */.hD)(job.path)}: ${(0,errors/* messageOf */.bD)(error)}. ${state} Fix that, and run the command again.`);
            }
        }
    };
    forEachFile(({ copy, original, after }) => writeCopy(copy, original, after));
    forEachFile(({ copy, original, before, path: name }) => {
        if (external_node_fs_.readFileSync(original, 'utf8') !== before) {
            throw new errors/* GuardError */.U$('another program changed it in the meantime');
        }
        external_node_fs_.renameSync(copy, original);
        replaced.push(name);
    });
}

;// CONCATENATED MODULE: ./build/migrate/passed-on.js
// Finds the step outputs that may be tested for being empty after something has passed them on.


const comparesWithEmpty = (tree) => tree instanceof ast/* Binary */.yI &&
    (0,workflow/* childrenOf */.LU)(tree).some((side) => side instanceof ast/* Literal */.uS && side.literal.coerceString() === '');
const testsOperands = (tree) => tree instanceof ast/* Unary */._c || tree instanceof ast/* Logical */.oD || comparesWithEmpty(tree);
/** They get there through `env`, or the outputs of a job, workflow or composite action. */
function* outputsTestedElsewhere(project, definitions) {
    for (const site of definitions.flatMap((definition) => [...(0,workflow/* expressionsIn */.l$)(definition)])) {
        const operands = (0,workflow/* partsOf */.CI)(site.tree).filter(testsOperands).flatMap(workflow/* childrenOf */.LU);
        for (const tree of site.isCondition ? [site.tree, ...operands] : operands) {
            const output = (0,workflow/* outputRead */.oV)(project, tree, site);
            const isDirect = (0,workflow/* pathOf */.XM)(tree)[0] === 'steps' && output?.step.owner === site.owner;
            if (output && !isDirect)
                yield output;
        }
    }
}

;// CONCATENATED MODULE: ./build/migrate/outputs.js
// Rewrites the expressions that read a moved step's outputs, so that each gives the same value.
// Whatever gets a value from one of them, such as a script or another job, then needs no change.




const sourceOf = ({ slot, start, end }) => slot.text.slice(start, end);
const withName = (reference, name) => sourceOf(reference).replace(/[\w-]+(?=('\s*\])?$)/, name);
const isOperator = (tree, operator) => tree instanceof ast/* Logical */.oD && tree.operator.lexeme === operator;
const grouped = (text, isNeeded) => (isNeeded ? `(${text})` : text);
/** The expression that gets the reference's value, after any `&&` and `||`. */
const userOf = ({ ancestry }) => ancestry.slice(1).find((tree) => !(tree instanceof ast/* Logical */.oD || tree instanceof ast/* Grouping */.aU));
/** True if only the truth of the reference matters. */
function isTested(reference) {
    const user = userOf(reference);
    return user ? user instanceof ast/* Unary */._c : reference.isCondition;
}
/** Set for `reference == ''` and `reference != ''`. */
function comparisonWithEmpty({ slot, end, ancestry }) {
    const [tree, parent, outer] = ancestry;
    const [whole, operator] = /^\s*([!=]=)\s*''(?!')/.exec(slot.text.slice(end)) ?? [];
    const isOperand = parent instanceof ast/* Binary */.yI &&
        parent.left === tree &&
        parent.right instanceof ast/* Literal */.uS &&
        !(outer instanceof ast/* Binary */.yI);
    return whole && isOperand ? { operator, end: end + whole.length, outer } : undefined;
}
/** Ours gives `none` where the old output was empty. That of a skipped step is still empty. */
function withoutNone(reference) {
    const { start, end, ancestry } = reference;
    const [tree, parent] = ancestry;
    const output = sourceOf(reference);
    const unlessNone = `${output} != 'none' && ${output}`;
    const comparison = comparisonWithEmpty(reference);
    if (comparison?.operator === '==') {
        const text = `${output} == 'none' || ${output} == ''`;
        return { start, end: comparison.end, text: grouped(text, isOperator(comparison.outer, '&&')) };
    }
    const hasFallback = isOperator(parent, '||') && parent.args.at(-1) !== tree;
    if (comparison || hasFallback || isTested(reference)) {
        return { start, end, text: grouped(unlessNone, parent instanceof ast/* Unary */._c) };
    }
    return { start, end, text: grouped(`${unlessNone} || null`, parent) };
}
/** Tests whether our output `name` is 0 instead. Undefined if this is no test for being empty. */
function asTestForZero(reference, name) {
    const { start, end, ancestry } = reference;
    const output = withName(reference, name);
    const comparison = comparisonWithEmpty(reference);
    if (comparison) {
        return { start, end: comparison.end, text: `${output} ${comparison.operator ?? ''} 0` };
    }
    const text = grouped(`${output} != 0`, ancestry[1] instanceof ast/* Unary */._c);
    return isTested(reference) ? { start, end, text } : undefined;
}
/** The audit takes a test for being empty as a mistake, unless `|| null` shows that it is meant. */
function renamed(reference, name, isTestedElsewhere) {
    const { slot, start, end, ancestry } = reference;
    const [, parent] = ancestry;
    const output = withName(reference, name);
    const isPassedOn = !parent && (slot.name === 'value' || ['env', 'outputs'].includes(slot.parent?.name ?? ''));
    const mayBeEmpty = comparesWithEmpty(userOf(reference)) || (isPassedOn && isTestedElsewhere);
    return { start, end, text: mayBeEmpty ? grouped(`${output} || null`, parent) : output };
}
/** True for a plain use in a step that runs only after `step` has passed or was skipped. */
function isReadAfterSuccess({ slot, ancestry }, step) {
    const field = slot.parent?.name === 'with' ? slot.parent : slot;
    const reader = field.parent;
    return (ancestry.length === 1 &&
        ['run', 'with'].includes(field.name) &&
        reader?.parent === step.slot.parent &&
        !/(always|failure|cancelled|success)\s*\(/i.test(reader?.child('if')?.text ?? '') &&
        !step.slot.child('continue-on-error'));
}
function editFor(reference, step, candidate) {
    const { move, testedElsewhere } = candidate;
    const { slot, keys } = reference;
    const [id, property = '*', name = '*'] = keys;
    if (property !== 'outputs' && property !== '*')
        return undefined;
    const where = `Line ${(0,workflow/* positionOf */.df)(slot.node).line}`;
    const output = Object.hasOwn(move.outputs, name) ? move.outputs[name] : undefined;
    if (move.newOutputs.includes(name)) {
        throw new CannotMove(`${where} reads its output "${name}", which ci-guard would set.`);
    }
    if (name === '*' || (output && (id === '*' || property === '*'))) {
        throw new CannotMove(`${where} reads its outputs without naming the step and one output.`);
    }
    switch (output?.kind) {
        case undefined:
            return undefined;
        case 'renamed':
            return (asTestForZero(reference, output.count) ??
                renamed(reference, output.to, testedElsewhere.includes(name)));
        case 'optional': {
            const isNeverNone = output.isSetOnSuccess(step) && isReadAfterSuccess(reference, step);
            return isNeverNone ? undefined : withoutNone(reference);
        }
        case 'error': {
            const edit = asTestForZero(reference, output.exitCode);
            if (edit)
                return edit;
            throw new CannotMove(`${where} uses the text of "${name}", which no output of ours has.`);
        }
    }
}
function outputChanges(candidate, step) {
    return candidate.references.flatMap((reference) => {
        const edit = editFor(reference, step, candidate);
        return edit ? { kind: 'splice', slot: reference.slot, edit } : [];
    });
}

;// CONCATENATED MODULE: ./build/migrate/plan.js
// Decides the changes that move one step, or why it has to stay.








function supportedVersion({ action, uses, move }) {
    if (refOf(uses.node) === move.branch)
        return [move.newestMajor, Infinity];
    const { version } = action;
    if (!version) {
        throw new CannotMove('Its version is unknown. Use a release tag, or add a comment such as "# v4.1.0" to a commit.');
    }
    if (isBefore(version, move.oldest)) {
        throw new CannotMove(`Versions before ${move.oldest.join('.')} work differently. Upgrade it first.`);
    }
    if (version[0] > move.newestMajor) {
        throw new CannotMove(`ci-guard knows this action only up to version ${move.newestMajor}.`);
    }
    return version;
}
function checkInputs(step, move) {
    const block = step.slot.child('with');
    if (block?.text || [block, ...step.inputs].some((each) => each?.node.kind === 'sequence')) {
        throw new CannotMove('Its "with" is not a mapping of names to values.');
    }
    for (const { name } of step.inputs) {
        const input = Object.hasOwn(move.inputs, name) ? move.inputs[name] : undefined;
        if (!input || (input.since && isBefore(step.version, input.since))) {
            throw new CannotMove(`This version ignores the input ${(0,platform_text/* quote */.hD)(name)}. Remove it.`);
        }
        const known = step.values(name).filter((value) => value !== '' && (0,workflow/* isKnown */.qE)(value));
        const wrong = known.find((value) => input.type.parse(value) === undefined);
        if (wrong !== undefined) {
            throw new CannotMove(`"${name}" can be ${(0,platform_text/* quote */.hD)(wrong)}. Make it ${input.type.accepts}.`);
        }
    }
}
/** A new input can repeat an expression, and only the original would be rewritten. */
function checkNewInputs(changes) {
    const added = JSON.stringify(changes.map((change) => 'entries' in change && change.entries));
    const outputs = [...MOVES.values()].flatMap((move) => Object.keys(move.outputs));
    const read = outputs.find((name) => /\bsteps\b/i.test(added) && added.toLowerCase().includes(name));
    if (read)
        throw new CannotMove(`Its layout depends on another step's output "${read}".`);
}
/** Throws `CannotMove`. */
function planStep(candidate, target) {
    const { slot, uses, move, occurrences, references } = candidate;
    const reads = new Set(references.map(({ keys }) => keys.slice(1).join('.')));
    const step = new MovingStep(slot, uses, supportedVersion(candidate), occurrences, reads);
    checkInputs(step, move);
    move.convert(step);
    const ref = refOf(uses.node);
    if (ref === move.branch) {
        step.differences.push(`${uses.text.trim()} is taken for version ${move.newestMajor}.`);
    }
    if ((0,workflow/* isCommit */.WM)(ref) && !(0,workflow/* isCommit */.WM)(target.ref)) {
        step.differences.push('The ref is no longer a commit. To keep steps pinned, give --to a commit.');
    }
    const location = `${target.repository}/${move.directory}`;
    const to = `${location}@${target.ref}`;
    const changes = [{ kind: 'set', slot: uses, value: to }];
    const comment = editVersionComment(uses.node, location, target);
    if (comment)
        changes.push({ kind: 'comment', slot: uses, edit: comment });
    changes.push(...step.allChanges(), ...outputChanges(candidate, step));
    checkNewInputs(changes);
    return { to, changes, edits: editsFor(changes), differences: step.differences };
}

;// CONCATENATED MODULE: ./build/migrate/yaml/changes.js
// Changes to a YAML tree, and the tree that they are meant to give.

/** One position in a tree. A node that has aliases is in several slots. */
class Slot {
    node;
    parent;
    key;
    #children;
    constructor(node, parent, key) {
        this.node = node;
        this.parent = parent;
        this.key = key;
    }
    get children() {
        return (this.#children ??=
            this.node.kind === 'sequence'
                ? this.node.items.map((item) => new Slot(item, this))
                : (0,workflow/* entriesOf */.Mc)(this.node).map(({ key, value }) => new Slot(value, this, key)));
    }
    /** Its key in lower case. */
    get name() {
        return (0,workflow/* textOf */.b6)(this.key).toLowerCase();
    }
    get text() {
        return (0,workflow/* textOf */.b6)(this.node);
    }
    child(name) {
        return this.children.find((each) => each.name === name.toLowerCase());
    }
}
/** An edit that is listed twice, as for a node with an alias, is made once. */
function applyEdits(text, edits) {
    const distinct = new Map(edits.map((edit) => [`${edit.start} ${edit.end} ${edit.text}`, edit]));
    let [result, done] = ['', 0];
    for (const edit of [...distinct.values()].sort((a, b) => a.start - b.start || a.end - b.end)) {
        if (edit.start < done)
            return undefined;
        result += text.slice(done, edit.start) + edit.text;
        done = edit.end;
    }
    return result + text.slice(done);
}
const plainEntries = (entries) => Object.entries(entries).map(([key, value]) => [
    key,
    typeof value === 'string' ? value : { entries: plainEntries(value) },
]);
/** The data below `root` after the changes, worked out without editing any text of the file. */
function intendedTree(root, changes) {
    const bySlot = new Map();
    for (const change of changes)
        bySlot.set(change.slot, [...changesTo(change.slot), change]);
    function changesTo(slot) {
        return bySlot.get(slot) ?? [];
    }
    function entriesFor(slot) {
        const own = changesTo(slot);
        const key = own.find((change) => change.kind === 'rename')?.key ?? (0,workflow/* textOf */.b6)(slot.key);
        const added = own.flatMap((change) => change.kind === 'add' ? plainEntries(change.entries) : []);
        return own.some(({ kind }) => kind === 'remove') ? added : [[key, valueOf(slot)], ...added];
    }
    function valueOf(slot) {
        const own = changesTo(slot);
        const filled = own.find((change) => change.kind === 'fill');
        if (filled)
            return { entries: plainEntries(filled.entries) };
        if (slot.node.kind === 'sequence')
            return slot.children.map(valueOf);
        if (slot.node.kind === 'mapping')
            return { entries: slot.children.flatMap(entriesFor) };
        const splices = own.flatMap((change) => (change.kind === 'splice' ? change.edit : []));
        const set = own.find((change) => change.kind === 'set');
        return set
            ? slot.text.replace(slot.text.trim(), () => set.value)
            : applyEdits(slot.text, splices);
    }
    return valueOf(root);
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
;// CONCATENATED MODULE: ./build/migrate/yaml/rewrite.js
// Makes the edits of a file, and keeps only those that give the intended tree.



function givesIntendedTree(root, patches) {
    const { path, text } = root.node.file;
    const edits = patches.flatMap((patch) => patch.edits);
    const changes = patches.flatMap((patch) => patch.changes);
    const edited = applyEdits(text, edits);
    try {
        const tree = (0,workflow/* parseYaml */.hN)((0,workflow/* sourceFile */.sm)(path, edited ?? ''));
        return (tree !== undefined &&
            (0,external_node_util_.isDeepStrictEqual)(intendedTree(new Slot(tree), []), intendedTree(root, changes)));
    }
    catch (error) {
        if (error instanceof workflow/* Problem */.AF)
            return false;
        throw error;
    }
}
/** Patches that edit the same place, as steps do that share a node through an alias. */
function groupsOf(patches) {
    const byOffset = new Map();
    const groups = new Map();
    for (const patch of patches) {
        const others = patch.edits.flatMap(({ start }) => byOffset.get(start) ?? []);
        const joined = [...new Set(others.map((other) => groups.get(other) ?? []))].flat();
        const group = [...joined, patch];
        for (const member of group)
            groups.set(member, group);
        for (const { start } of patch.edits)
            byOffset.set(start, patch);
    }
    return [...new Set(groups.values())];
}
/** The patches that are right together. An edit below an anchor is right only for every alias. */
function correctPatches(root, patches) {
    // Each check parses the file, so the wrong groups are found by halving.
    function keepCorrect(groups) {
        if (givesIntendedTree(root, groups.flat()))
            return groups.flat();
        if (groups.length <= 1)
            return [];
        const middle = groups.length >> 1;
        const kept = [groups.slice(0, middle), groups.slice(middle)].flatMap(keepCorrect);
        return givesIntendedTree(root, kept) ? kept : [];
    }
    return keepCorrect(groupsOf(patches));
}

// EXTERNAL MODULE: ./node_modules/diff/libesm/patch/create.js + 3 modules
var create = __webpack_require__(76563);
// EXTERNAL MODULE: ./build/platform/units.js
var units = __webpack_require__(92461);
;// CONCATENATED MODULE: ./build/migrate/report.js
// What a migration does, as a diff and in words.


/** For `git apply` in the repository's root. */
function formatDiff({ files }) {
    const options = { context: 3, headerOptions: create/* FILE_HEADERS_ONLY */.jr };
    return files
        .map(({ path, before, after }) => (0,create/* createTwoFilesPatch */.ss)(`a/${path}`, `b/${path}`, before, after, '', '', options))
        .join('');
}
function describeDifferences(moved) {
    const counts = new Map();
    for (const text of moved.flatMap(({ differences }) => differences)) {
        counts.set(text, (counts.get(text) ?? 0) + 1);
    }
    return [...counts].map(([text, count]) => `  - ${text} (${(0,units/* plural */.LS)(count, 'step')})`);
}
function describeTotals({ files, moved, left }, isWritten) {
    if (moved.length + left.length === 0)
        return 'There are no steps to move.';
    const what = `${(0,units/* plural */.LS)(moved.length, 'step')} in ${(0,units/* plural */.LS)(files.length, 'file')}`;
    if (isWritten)
        return `Moved ${what}, and left ${left.length}.`;
    const hint = moved.length > 0 ? ' Add --write to change the files.' : '';
    return `Would move ${what}, and leave ${left.length}.${hint}`;
}
function formatReport(migration, isWritten) {
    const { moved, left, unread } = migration;
    const section = (title, lines) => lines.length > 0 ? [title, ...lines, ''] : [];
    return [
        ...section('Deliberate differences:', describeDifferences(moved)),
        ...section('Steps that stay as they are:', left.map(({ file, line, uses, reason }) => `  ${file}:${line}: ${uses}\n    ${reason}`)),
        ...section('Files that could not be read:', unread.map(({ file, line, reason }) => `  ${file}:${line}: ${reason}`)),
        describeTotals(migration, isWritten),
    ].join('\n');
}

;// CONCATENATED MODULE: ./build/migrate/index.js
// Moves a repository's steps to ci-guard. Each file is changed on its own, and works without the rest.











const locate = (place) => ({ file: place.file.path, line: (0,workflow/* positionOf */.df)(place).line });
function whyIncorrect({ slot, references }) {
    const hasAnchor = ({ node }) => node.syntax.anchor !== undefined;
    const above = (each) => (each ? [each, ...above(each.parent)] : []);
    const below = (each) => [each, ...each.children.flatMap(below)];
    const involved = [...below(slot), ...references.map((each) => each.slot)].flatMap(above);
    return involved.some(hasAnchor)
        ? 'Through a YAML anchor, it shares text with something that must not change in the same way. Write out the alias.'
        : 'Its YAML is written in a form that cannot be edited in place.';
}
function migrateFile(directory, root, candidates, target) {
    const source = attempt(() => readExactly(directory, root.node.file));
    const plans = candidates.map((candidate) => source instanceof CannotMove ? source : attempt(() => planStep(candidate, target)));
    const possible = plans.filter((plan) => !(plan instanceof CannotMove));
    const correct = new Set(correctPatches(root, possible));
    const steps = candidates.map((candidate, index) => {
        const plan = plans[index];
        const step = {
            ...locate(candidate.uses.key ?? candidate.uses.node),
            uses: candidate.uses.text.trim(),
        };
        if (plan instanceof CannotMove)
            return { ...step, reason: plan.message };
        if (!plan || !correct.has(plan))
            return { ...step, reason: whyIncorrect(candidate) };
        return { ...step, to: plan.to, differences: plan.differences };
    });
    if (source instanceof CannotMove || correct.size === 0)
        return { steps, files: [] };
    const { mark, text } = source;
    const edits = [...correct].flatMap((plan) => plan.edits);
    const [before, after] = [mark + text, mark + (applyEdits(text, edits) ?? text)];
    return { steps, files: [{ path: root.node.file.path, before, after }] };
}
/** Works out the changes to the repository in `directory`, and writes nothing. */
function planMigration(directory, target) {
    const project = (0,workflow/* loadProject */.gi)(directory);
    const definitions = [...project.workflows, ...project.composites];
    const occurrences = findOccurrences(project, definitions);
    const tested = [...outputsTestedElsewhere(project, definitions)];
    const pathOf = ({ node }) => node.file.path;
    const paths = new Set(definitions.map(pathOf));
    const isLinkToAnother = (file) => {
        const real = resolveLinks(directory, file);
        return real !== file && paths.has(real);
    };
    const results = definitions
        .filter((definition) => !isLinkToAnother(pathOf(definition)))
        .sort((a, b) => (0,platform_text/* compareText */.n6)(pathOf(a), pathOf(b)))
        .flatMap((definition) => {
        const root = new Slot(definition.node);
        const candidates = [...findCandidates(project, definition, root, occurrences, tested)];
        candidates.sort((a, b) => a.slot.node.start - b.slot.node.start);
        return candidates.length > 0 ? migrateFile(directory, root, candidates, target) : [];
    });
    const steps = results.flatMap((result) => result.steps);
    return {
        files: results.flatMap((result) => result.files),
        moved: steps.filter((step) => 'to' in step),
        left: steps.filter((step) => 'reason' in step),
        unread: project.problems.map(({ place, message }) => ({ ...locate(place), reason: message })),
    };
}

// EXTERNAL MODULE: ./build/platform/paths.js
var paths = __webpack_require__(554);
// EXTERNAL MODULE: ./build/actions/define.js
var actions_define = __webpack_require__(88185);
;// CONCATENATED MODULE: ./build/actions/migrate.js








/** Git allows more, but these characters need no quotes in YAML. */
const isRef = (text) => /^\w[\w+-]*([./][\w+-]+)*$/.test(text);
const target = {
    accepts: 'a repository and a tag, branch or full commit, such as org/ci-guard@v1',
    placeholder: 'owner/repo@ref',
    parse(text) {
        const [, name = '', ref = ''] = /^(\w.*?)@(.*)$/.exec(text) ?? [];
        return values/* repository */.Jk.parse(name) && isRef(ref) ? { repository: name, ref } : undefined;
    },
};
const tag = {
    accepts: 'a tag, such as v1.0.0',
    placeholder: 'tag',
    parse: (text) => (isRef(text) ? text : undefined),
};
const inputs = {
    to: {
        description: 'The repository and ref of ci-guard, such as `org/ci-guard@v1`.',
        type: target,
        required: true,
    },
    'version-comment': {
        description: 'The version to write in a comment, when the ref of `--to` is a commit.',
        type: tag,
    },
    path: { description: "The repository's root.", type: values/* filePath */.s$, default: '.' },
    write: {
        description: 'Change the files instead of printing a diff.',
        type: values/* boolean */.zM,
        default: 'false',
    },
};
/** A file or `git apply` needs the exact bytes, but a CI system would obey some of them. */
function printsToLog() {
    const { CI, GITHUB_ACTIONS, TF_BUILD } = process.env;
    return [CI, GITHUB_ACTIONS, TF_BUILD].some(Boolean) && !(0,external_node_fs_.fstatSync)(process.stdout.fd).isFile();
}
function display(diff, report, reporter) {
    // On a terminal the report comes last, where it is seen after a long diff.
    if (process.stdout.isTTY)
        return (0,platform_text/* asLogText */.sQ)(diff ? `${diff}\n${report}` : report);
    reporter.info(report);
    // The last line break is added when it is printed.
    return (printsToLog() ? (0,platform_text/* asLogText */.sQ)(diff) : diff).slice(0, -1);
}
/* harmony default export */ const migrate = ((0,actions_define/* defineAction */.Q)({
    inputs,
    outputs: {
        moved: { description: 'The number of steps that move.', onFailure: 0 },
        left: { description: 'The number of steps that stay as they are.', onFailure: 0 },
        files: { description: 'The files that change, relative to `--path`.', onFailure: [] },
        'moved-steps': {
            description: 'A list of `{file, line, uses, to, differences}`.',
            onFailure: [],
        },
        'left-steps': { description: 'A list of `{file, line, uses, reason}`.', onFailure: [] },
        'skipped-files': {
            description: 'The files that could not be read, as a list of `{file, line, reason}`.',
            onFailure: [],
        },
    },
    examples: [
        'ci-guard migrate --to org/ci-guard@v1',
        'ci-guard migrate --to org/ci-guard@v1 --path ../widgets --write',
    ],
    run({ to, versionComment, path, write }, { reporter }) {
        if (versionComment && !(0,workflow/* isCommit */.WM)(to.ref)) {
            throw new errors/* UsageError */.eb('--version-comment needs a full commit in --to. Remove it, or pass one.');
        }
        const root = (0,paths/* resolveUserPath */.T8)(path);
        const migration = planMigration(root, { ...to, version: versionComment });
        if (write)
            replaceFiles(root, migration.files);
        const { files, moved, left, unread } = migration;
        const diff = write ? '' : formatDiff(migration);
        return {
            outputs: {
                moved: moved.length,
                left: left.length,
                files: files.map((file) => file.path),
                'moved-steps': moved,
                'left-steps': left,
                'skipped-files': unread,
            },
            display: display(diff, formatReport(migration, write), reporter),
        };
    },
}));


/***/ }),

/***/ 57171:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D4: () => (/* binding */ withFile),
/* harmony export */   VO: () => (/* binding */ lstatIfPresent),
/* harmony export */   Ye: () => (/* binding */ realPath),
/* harmony export */   Zv: () => (/* binding */ listNames),
/* harmony export */   aA: () => (/* binding */ encodeName),
/* harmony export */   e4: () => (/* binding */ decodeName)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
// File names are bytes. Those that are not UTF-8 travel in strings as lone surrogates, U+DC80 to
// U+DCFF, and become the same bytes again on the way to the filesystem.


const ESCAPE_BASE = 0xdc00;
const ESCAPED_BYTE = /([\udc80-\udcff])/u;
function decodeName(bytes) {
    const decoded = bytes.toString();
    if (!decoded.includes('\ufffd'))
        return decoded;
    let name = '';
    for (let at = 0; at < bytes.length;) {
        const length = [1, 2, 3, 4].find((count) => (0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes.subarray(at, at + count)));
        name += length
            ? bytes.toString('utf8', at, at + length)
            : String.fromCharCode(ESCAPE_BASE + bytes.readUInt8(at));
        at += length ?? 1;
    }
    return name;
}
/** A name in the form that `node:fs` needs. */
function encodeName(name) {
    if (!ESCAPED_BYTE.test(name))
        return name;
    const parts = name.split(ESCAPED_BYTE);
    return Buffer.concat(parts.map((part, index) => index % 2 ? Buffer.of(part.charCodeAt(0) - ESCAPE_BASE) : Buffer.from(part)));
}
/** The names in a directory, in the same form. */
function listNames(directory) {
    // A buffer for each name is slow, and only a name that is not UTF-8 needs one.
    const names = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)(encodeName(directory));
    if (!names.some((name) => name.includes('\ufffd')))
        return names;
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)(encodeName(directory), 'buffer').map(decodeName);
}
/** Undefined if nothing is there. It does not follow a link. */
const lstatIfPresent = (file) => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync)(encodeName(file), { throwIfNoEntry: false });
/** The path with no link in it. */
const realPath = (file) => decodeName(node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync.native(encodeName(file), 'buffer'));
/** A file that this creates is private. */
function withFile(file, flags, work) {
    const fd = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.openSync)(file, flags, 0o600);
    try {
        return work(fd);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.closeSync)(fd);
    }
}


/***/ }),

/***/ 15602:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ Mounts)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _file_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57171);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(554);
/* harmony import */ var _proc_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(74372);





function readMountTable() {
    let table;
    try {
        table = (0,_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeName */ .e4)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)('/proc/self/mountinfo'));
    }
    catch {
        return [];
    }
    return table.split('\n').map((line) => (0,_proc_js__WEBPACK_IMPORTED_MODULE_4__/* .unescapeMountField */ .cG)(line.split(' ')[4] ?? ''));
}
/** Where filesystems are mounted at this moment. Paths given to it must have no link in them. */
class Mounts {
    /** A bind mount can have its parent's device number, so on Linux the kernel is asked. */
    listed = new Set(readMountTable());
    /** `parent` is the directory that holds `file`. Only directories have a reliable device. */
    isMountPoint(file, stats, parent) {
        return this.listed.has(file) || (stats.isDirectory() && stats.dev !== parent.dev);
    }
    /** The first mount point at or below `file`. */
    findIn(file, onProgress) {
        const search = (each, parent) => {
            onProgress();
            const stats = (0,_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .lstatIfPresent */ .VO)(each);
            if (!stats || !parent)
                return undefined;
            if (this.isMountPoint(each, stats, parent))
                return each;
            for (const name of stats.isDirectory() ? namesIfReadable(each) : []) {
                const found = search(node_path__WEBPACK_IMPORTED_MODULE_1__.join(each, name), stats);
                if (found)
                    return found;
            }
            return undefined;
        };
        // The table also knows what lies in directories that we may not read.
        const listed = [...this.listed].filter((mount) => mount !== '' && (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)(file, mount));
        return listed.sort().find(mayExist) ?? search(file, (0,_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .lstatIfPresent */ .VO)(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(file)));
    }
}
/** The table goes on listing a mount that a later one hides. */
function mayExist(mount) {
    try {
        return (0,_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .lstatIfPresent */ .VO)(mount) !== undefined;
    }
    catch {
        return true;
    }
}
function namesIfReadable(directory) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)((0,_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .encodeName */ .aA)(directory), node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.X_OK);
        return (0,_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .listNames */ .Zv)(directory);
    }
    catch {
        return [];
    }
}


/***/ }),

/***/ 74372:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FG: () => (/* binding */ readProcLink),
/* harmony export */   TQ: () => (/* binding */ readProcStat),
/* harmony export */   cG: () => (/* binding */ unescapeMountField),
/* harmony export */   lK: () => (/* binding */ readProc),
/* harmony export */   pc: () => (/* binding */ processLimit),
/* harmony export */   s6: () => (/* binding */ procIsOurs)
/* harmony export */ });
/* unused harmony export parseProcStat */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
// Linux's /proc. On other systems, and for a process that has just ended, everything reads as empty.

function orEmpty(read) {
    try {
        return read();
    }
    catch {
        return '';
    }
}
const readProc = (file) => orEmpty(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(`/proc/${file}`, 'latin1'));
const readProcLink = (link) => orEmpty(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readlinkSync)(`/proc/${link}`));
/** The /proc of another PID namespace gives ids that mean other processes to us. */
const procIsOurs = () => readProcLink('self') === String(process.pid);
function parseProcStat(text) {
    // The name may itself hold spaces and brackets.
    const [, pid, name = '', rest] = /^(\d+) \((.*)\) (.*)/s.exec(text) ?? [];
    if (!rest)
        return undefined;
    const [state, ...fields] = rest.split(' ');
    const [parent = 0, group, session] = fields.map(Number);
    // A process whose first thread has ended shows as a zombie while its others still run.
    const zombie = (state === 'Z' || state === 'X') && Number(fields[16]) <= 1;
    return { pid: Number(pid), parent, group, session, started: Number(fields[18]), zombie, name };
}
const readProcStat = (pid) => parseProcStat(readProc(`${pid}/stat`));
/** A soft limit, as `ulimit` sets it. Undefined if there is none, or the system does not say. */
function processLimit(name) {
    const limit = new RegExp(`^Max ${name} +(\\d+)`, 'm').exec(readProc('self/limits'))?.[1];
    return limit === undefined ? undefined : Number(limit);
}
/** mountinfo writes a space in a path as `\040`. */
const unescapeMountField = (field) => field.replace(/\\([0-7]{3})/g, (_, octal) => String.fromCharCode(parseInt(octal, 8)));


/***/ }),

/***/ 39040:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jm: () => (/* binding */ retryWhileHeld),
/* harmony export */   Le: () => (/* binding */ makeWritable),
/* harmony export */   Ob: () => (/* binding */ whileWritable),
/* harmony export */   Ui: () => (/* binding */ removeTrees),
/* harmony export */   c5: () => (/* binding */ describeLeftovers),
/* harmony export */   fU: () => (/* binding */ renameWithRetry)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34779);
/* harmony import */ var _file_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57171);
/* harmony import */ var _mounts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(15602);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(74031);
// The only code that removes a directory tree. eslint forbids doing so anywhere else.






const OWNER_ALL = 0o700;
const HELD_OPEN = new Set(['EPERM', 'EACCES', 'EBUSY', 'ENOTEMPTY']);
/** In milliseconds. */
const MAX_WAIT = 3000;
/**
 * On Windows, a virus scanner or a process that is just ending holds a file for a moment, and it
 * cannot be removed, renamed or even opened meanwhile. This tries `action` again for up to `timeout` ms.
 */
function retryWhileHeld(action, timeout = MAX_WAIT) {
    for (let waited = 0, pause = 10;; waited += pause, pause = Math.min(2 * pause, 200)) {
        try {
            return action();
        }
        catch (error) {
            const held = process.platform === 'win32' && HELD_OPEN.has((0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) ?? '');
            if (!held || waited >= timeout)
                throw error;
            Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
        }
    }
}
const renameWithRetry = (from, to) => retryWhileHeld(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(from, to));
/** Go and Bazel leave directories that their owner may not write to. False if it changed nothing. */
function makeWritable(directory, { mode, uid }) {
    if ((mode & OWNER_ALL) === OWNER_ALL || uid !== process.getuid?.())
        return false;
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.chmodSync)((0,_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .encodeName */ .aA)(directory), (mode & 0o7777) | OWNER_ALL);
    return true;
}
function whileWritable(directory, stats, work) {
    if (!makeWritable(directory, stats))
        return work();
    try {
        return work();
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.chmodSync)((0,_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .encodeName */ .aA)(directory), stats.mode & 0o7777);
    }
}
/**
 * Removes files, links and directories with all that they hold. It follows no link at or below a
 * root, enters no mount, and throws no system error: the result says what is left.
 */
function removeTrees(roots, options = {}) {
    const result = { removed: 0, mounts: [], failures: [] };
    const mounts = new _mounts_js__WEBPACK_IMPORTED_MODULE_4__/* .Mounts */ .n();
    /** Runs `work`, which says whether `file` is gone. */
    function attempt(file, work) {
        try {
            return work();
        }
        catch (error) {
            if (!(0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .isSystemError */ .Or)(error))
                throw error;
            if ((0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) === 'ENOENT')
                return true;
            result.failures.push({ file, error });
            return false;
        }
    }
    function remove(file, parent) {
        const stats = (0,_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .lstatIfPresent */ .VO)(file);
        if (!stats)
            return true;
        if (options.skip?.(file, stats))
            return false;
        if (mounts.isMountPoint(file, stats, parent)) {
            result.mounts.push(file);
            return false;
        }
        if (stats.isDirectory() && !whileWritable(file, stats, () => empty(file, stats)))
            return false;
        if (options.shouldRemove?.(file, stats) === false)
            return false;
        const removeEntry = stats.isDirectory() ? node_fs__WEBPACK_IMPORTED_MODULE_0__.rmdirSync : node_fs__WEBPACK_IMPORTED_MODULE_0__.unlinkSync;
        // Once one wait has timed out, waiting for each of a thousand more files would take an hour.
        const timeout = result.failures.length === 0 ? MAX_WAIT : 0;
        retryWhileHeld(() => removeEntry((0,_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .encodeName */ .aA)(file)), timeout);
        result.removed++;
        options.onRemoved?.(file, stats);
        return true;
    }
    function empty(directory, stats) {
        const children = (0,_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .listNames */ .Zv)(directory).map((name) => node_path__WEBPACK_IMPORTED_MODULE_1__.join(directory, name));
        return !children.map((child) => attempt(child, () => remove(child, stats))).includes(false);
    }
    for (const root of roots) {
        if (['', '.', '..'].includes(node_path__WEBPACK_IMPORTED_MODULE_1__.basename(root)))
            throw new Error(`${root} must end in a file or directory name`);
        attempt(root, () => {
            const directory = (0,_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .realPath */ .Ye)(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(root));
            const parent = (0,_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .lstatIfPresent */ .VO)(directory);
            return !parent || remove(node_path__WEBPACK_IMPORTED_MODULE_1__.join(directory, node_path__WEBPACK_IMPORTED_MODULE_1__.basename(root)), parent);
        });
    }
    return result;
}
/** Why a removal was not complete, as a clause, or undefined if it was. */
function describeLeftovers({ mounts: [mount], failures }) {
    const [first, ...others] = failures;
    if (!first)
        return mount && `a filesystem is mounted at ${(0,_text_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(mount)}`;
    return (0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(first.error) + (others.length > 0 ? `, and ${others.length} more` : '');
}


/***/ })

};
