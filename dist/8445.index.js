export const id = 8445;
export const ids = [8445];
export const modules = {

/***/ 59765:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ FILE_TRAITS)
/* harmony export */ });
/** An ordinary file, wherever it is stored. */
const FILE_TRAITS = {
    formatFrom: 'name',
    identifiedBy: 'from',
    artifactModes: false,
    outsideLinks: 'keep',
    digestAdvice: 'Put a .sha256sum file next to each file, or add "#sha256=HEX" to each URL.',
};


/***/ }),

/***/ 88445:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   createLister: () => (/* binding */ createLister)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var _platform_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34779);
/* harmony import */ var _platform_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(554);
/* harmony import */ var _platform_redact_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(64173);
/* harmony import */ var _platform_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(74031);
/* harmony import */ var _platform_units_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(92461);
/* harmony import */ var _core_archive_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(59765);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(37439);
/* harmony import */ var _platform_checksum_files_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(30437);
// Local sources: a file, a directory or a glob.












const GLOB_SYNTAX = /[*?[{(]/;
const NOT_SHOWN = 'The line is not shown because it looks like a URL and may contain a secret. ' +
    'Put each URL on its own line, beginning with https:// or http://.';
function statIfExists(file) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file);
    }
    catch (error) {
        if (['ENOENT', 'ENOTDIR', 'ELOOP'].includes((0,_platform_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .codeOf */ .$N)(error) ?? ''))
            return undefined;
        throw error;
    }
}
/** A broken symlink counts. A name that is too long for the filesystem cannot exist. */
function entryExists(file) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(file, { throwIfNoEntry: false }) !== undefined;
    }
    catch (error) {
        if ((0,_platform_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .codeOf */ .$N)(error) === 'ENAMETOOLONG')
            return false;
        throw error;
    }
}
async function readChecksumFile(file) {
    try {
        const stats = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.stat)(file);
        if (stats.isFile() && stats.size <= _platform_checksum_files_js__WEBPACK_IMPORTED_MODULE_11__/* .MAX_CHECKSUM_FILE */ .SU)
            return await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(file);
        throw new _platform_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .GuardError */ .U$(`it must be a regular file of at most ${(0,_platform_units_js__WEBPACK_IMPORTED_MODULE_8__/* .formatBytes */ .z3)(_platform_checksum_files_js__WEBPACK_IMPORTED_MODULE_11__/* .MAX_CHECKSUM_FILE */ .SU)}`);
    }
    catch (error) {
        throw new _platform_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .GuardError */ .U$(`Cannot read the checksum file ${(0,_platform_text_js__WEBPACK_IMPORTED_MODULE_7__/* .quote */ .hD)(file)}: ${(0,_platform_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}.`);
    }
}
/** Caches directories, so that many lines in one directory do not each read it. */
class LocalLister {
    /** For each directory, the extensions of its checksum files, in their actual case. */
    extensions = new Map();
    /** For each working directory, the last glob. The next one reuses its directory cache. */
    globs = new Map();
    /** A file, the files directly in a directory, or a glob. A path that exists is never a glob. */
    async list(line) {
        const target = (0,_platform_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .resolveUserPath */ .T8)(line);
        const stats = statIfExists(target);
        if (stats?.isFile())
            return { singleFile: true, archives: [this.toArchive(target, stats.size)] };
        if (stats?.isDirectory()) {
            // Like `directory/*`, this skips .DS_Store, macOS's `._` files and our staging directories.
            const visible = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(target).filter((name) => !name.startsWith('.'));
            return {
                singleFile: false,
                archives: this.archivesAmong(visible.map((name) => node_path__WEBPACK_IMPORTED_MODULE_3__.join(target, name))),
                emptyMessage: `The directory ${(0,_platform_text_js__WEBPACK_IMPORTED_MODULE_7__/* .quote */ .hD)(target)} contains no files. ` +
                    'To search its subdirectories, use a glob with "**".',
            };
        }
        if (stats) {
            throw new _platform_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`The source ${(0,_platform_text_js__WEBPACK_IMPORTED_MODULE_7__/* .quote */ .hD)(target)} is a pipe or a device. Save it to a file first.`);
        }
        if (!GLOB_SYNTAX.test(line)) {
            return {
                singleFile: true,
                archives: [],
                emptyMessage: `The source ${(0,_platform_text_js__WEBPACK_IMPORTED_MODULE_7__/* .quote */ .hD)(target)} does not exist.`,
            };
        }
        return {
            singleFile: false,
            archives: this.archivesAmong(await this.expandGlob(line)),
            emptyMessage: `No file matches the source ${(0,_platform_text_js__WEBPACK_IMPORTED_MODULE_7__/* .quote */ .hD)(line)} in ${(0,_platform_text_js__WEBPACK_IMPORTED_MODULE_7__/* .quote */ .hD)(process.cwd())}.`,
        };
    }
    async expandGlob(line) {
        const { Glob } = await __webpack_require__.e(/* import() */ 1668).then(__webpack_require__.bind(__webpack_require__, 31668));
        const belowHome = /^~[\\/]+(.*)/.exec(line)?.[1];
        const cwd = belowHome === undefined ? process.cwd() : (0,node_os__WEBPACK_IMPORTED_MODULE_2__.homedir)();
        const options = {
            cwd,
            scurry: this.globs.get(cwd)?.scurry,
            absolute: true,
            nodir: true,
            nocase: false,
            windowsPathsNoEscape: process.platform === 'win32',
        };
        const glob = new Glob(belowHome ?? line, options);
        this.globs.set(cwd, glob);
        return (await glob.walk()).filter((match) => !match.split(node_path__WEBPACK_IMPORTED_MODULE_3__.sep).some(_core_paths_js__WEBPACK_IMPORTED_MODULE_10__/* .isReservedName */ .ce));
    }
    /** The files in `paths`, except checksum files. A broken symlink stays, to fail if selected. */
    archivesAmong(paths) {
        return paths.flatMap((file) => {
            if ((0,_platform_checksum_files_js__WEBPACK_IMPORTED_MODULE_11__/* .checksumExtensionOf */ .eT)(file))
                return [];
            const stats = statIfExists(file);
            return stats?.isFile() === false ? [] : this.toArchive(file, stats?.size);
        });
    }
    toArchive(file, size) {
        const name = node_path__WEBPACK_IMPORTED_MODULE_3__.basename(file);
        const checksumFiles = this.checksumFilesOf(file);
        return {
            traits: _core_archive_js__WEBPACK_IMPORTED_MODULE_9__/* .FILE_TRAITS */ .d,
            name,
            from: file,
            size,
            file: { kind: 'local', path: file },
            digest: () => (0,_platform_checksum_files_js__WEBPACK_IMPORTED_MODULE_11__/* .readDigest */ .rP)(name, checksumFiles, readChecksumFile),
        };
    }
    /** Only the filesystem knows which names it treats as equal, so each candidate is looked up. */
    checksumFilesOf(file) {
        const directory = node_path__WEBPACK_IMPORTED_MODULE_3__.dirname(file);
        const extensions = this.extensions.get(directory) ??
            new Set((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(directory).flatMap((name) => (0,_platform_checksum_files_js__WEBPACK_IMPORTED_MODULE_11__/* .checksumExtensionOf */ .eT)(name) ?? []));
        this.extensions.set(directory, extensions);
        return [...extensions].map((extension) => file + extension).filter(entryExists);
    }
}
/** For a line that may be a mistyped URL: no message repeats it. */
async function listRedacted(lister, line) {
    const listing = await lister.list(line).catch((error) => {
        if (!(0,_platform_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .isSystemError */ .Or)(error))
            throw error;
        throw new _platform_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`A line of "source" cannot be read as a path (${(0,_platform_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .codeOf */ .$N)(error) ?? ''}). ${NOT_SHOWN}`);
    });
    return { ...listing, emptyMessage: `A line of "source" matches no local file. ${NOT_SHOWN}` };
}
function createLister() {
    const lister = new LocalLister();
    return (line) => ((0,_platform_redact_js__WEBPACK_IMPORTED_MODULE_6__/* .mayHoldSecret */ .dV)(line) ? listRedacted(lister, line) : lister.list(line));
}


/***/ }),

/***/ 30437:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SU: () => (/* binding */ MAX_CHECKSUM_FILE),
/* harmony export */   eT: () => (/* binding */ checksumExtensionOf),
/* harmony export */   iW: () => (/* binding */ digestFor),
/* harmony export */   rP: () => (/* binding */ readDigest),
/* harmony export */   tm: () => (/* binding */ CHECKSUM_EXTENSIONS),
/* harmony export */   vw: () => (/* binding */ pairWithChecksums),
/* harmony export */   zZ: () => (/* binding */ checksumLines)
/* harmony export */ });
/* unused harmony export parseChecksum */
/* harmony import */ var _encoding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38377);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34779);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74031);
/* harmony import */ var _units_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92461);
// Finds and reads the checksum files that are published next to an archive.




const CHECKSUM_EXTENSIONS = ['.sha256sum', '.sha256'];
const MAX_CHECKSUM_FILE = _units_js__WEBPACK_IMPORTED_MODULE_2__/* .MiB */ .lv;
const MAX_LINE = 5000;
const DIGEST = '(?<digest>[0-9a-f]{64})';
const LINE_FORMS = [
    // sha256sum and shasum, a bare digest, `sha256:…`, and Get-FileHash as a table, a list or CSV
    `^(?:\\\\|sha-?256[\\s:=,]+|hash\\s*:\\s*)?${DIGEST}(?:[\\s,]+\\*?(?<file>.*))?$`,
    // BSD, `--tag` and openssl
    `^\\\\?sha2?-?256 ?\\((?<file>.*)\\) ?= ?${DIGEST}$`,
    // `name: digest`
    `^(?<file>.*?):?\\s${DIGEST}$`,
    // certutil before Windows 10
    '^(?<digest>[0-9a-f]{2}(?: [0-9a-f]{2}){31})$',
].map((form) => new RegExp(form, 'i'));
function parseLine(line) {
    if (line.startsWith('#') || line.length > MAX_LINE)
        return [];
    const { digest, file } = LINE_FORMS.map((form) => form.exec(line)).find(Boolean)?.groups ?? {};
    if (!digest)
        return [];
    return [{ digest: digest.replaceAll(' ', '').toLowerCase(), file: file?.split(/[\\/]/).pop() }];
}
/** Windows and macOS ignore case in file names, and macOS ignores Unicode normalisation too. */
const folded = (name) => name.normalize().toLowerCase();
const checksumLines = (bytes) => (0,_encoding_js__WEBPACK_IMPORTED_MODULE_3__/* .decodeText */ .g7)(bytes)
    .split('\n')
    .flatMap((line) => parseLine(line.replaceAll('"', '').trim()));
/** The one digest that a checksum file's lines give for `name`, if there is one. */
function digestFor(all, name) {
    const exact = all.filter(({ file }) => file?.trim() === name);
    const similar = all.filter(({ file = '' }) => folded(file.trim()) === folded(name));
    // A single digest counts under any name, because files are often renamed after hashing.
    const best = [exact, similar, all].find((lines) => lines.length > 0);
    const [digest, other] = new Set(best?.map((line) => line.digest));
    return other ? undefined : digest;
}
/** Throws if the file gives no digest for `name`. `from` names the checksum file in errors. */
function parseChecksum(bytes, name, from) {
    const lines = checksumLines(bytes);
    const digest = digestFor(lines, name);
    if (digest)
        return digest;
    const problem = lines.length > 0 ? 'several digests, but no single one' : 'no SHA-256 digest';
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GuardError */ .U$(`The checksum file ${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(from)} contains ${problem} for ${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(name)}. ` +
        'Regenerate it with sha256sum and save it as UTF-8, or delete it.');
}
/** A checksum file's extension, in its actual case. Undefined for any other file. */
function checksumExtensionOf(name) {
    const extension = CHECKSUM_EXTENSIONS.find((each) => name.toLowerCase().endsWith(each));
    return extension && name.slice(-extension.length);
}
/** Maps each file in one directory to the checksum files next to it. */
function pairWithChecksums(names) {
    const checkedFileOf = (name) => {
        const extension = checksumExtensionOf(name);
        return extension && name.slice(0, -extension.length);
    };
    const files = new Map();
    for (const name of names)
        if (checkedFileOf(name) === undefined)
            files.set(name, []);
    for (const name of names)
        files.get(checkedFileOf(name) ?? '')?.push(name);
    return files;
}
/** The one digest that a file's checksum files give. `read` returns undefined for a missing one. */
async function readDigest(name, checksumFiles, read) {
    const digests = new Set();
    for (const file of checksumFiles) {
        const bytes = await read(file);
        if (bytes)
            digests.add(parseChecksum(bytes, name, file));
    }
    const [digest, other] = digests;
    if (!other)
        return digest;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GuardError */ .U$(`The checksum files ${checksumFiles.map(_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD).join(' and ')} disagree. ` +
        'Delete the outdated one.');
}


/***/ }),

/***/ 38377:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dq: () => (/* binding */ decodeRaw),
/* harmony export */   Vn: () => (/* binding */ decodeStream),
/* harmony export */   g7: () => (/* binding */ decodeText)
/* harmony export */ });
/* harmony import */ var _exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37333);
/* harmony import */ var _exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27775);
// Text is UTF-8 unless a byte-order mark says that it is UTF-16.

const BOM_LENGTH = 3;
/** Windows PowerShell appends UTF-16 to any file. Without its NULs, that reads as ASCII. */
const withoutNul = (text) => text.replaceAll('\0', '');
/** A file's text, with its line endings as they are. */
const decodeRaw = (bytes) => withoutNul((0,_exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_0__/* .legacyHookDecode */ .Jv)(bytes));
/** A file that a person wrote, with LF line endings. */
const decodeText = (bytes) => decodeRaw(bytes).replace(/\r\n?/g, '\n');
/** For text that is too large to hold whole. */
async function* decodeStream(bytes) {
    let decoder;
    let pending = Buffer.alloc(0);
    for await (const chunk of bytes) {
        pending = decoder ? chunk : Buffer.concat([pending, chunk]);
        if (!decoder && pending.length < BOM_LENGTH)
            continue;
        decoder ??= new _exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_0__/* .TextDecoder */ .Ay((0,_exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_1__/* .getBOMEncoding */ .s)(pending) ?? 'utf-8');
        yield withoutNul(decoder.decode(pending, { stream: true }));
    }
    yield decoder ? decoder.decode() : decodeRaw(pending);
}


/***/ })

};
