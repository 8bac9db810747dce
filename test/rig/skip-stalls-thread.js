// The script from which the threads of a test in jest's own process start. See artifact-uploads.js.
import './skip-stalls.js';
import '../../dist/safe-upload.js';
