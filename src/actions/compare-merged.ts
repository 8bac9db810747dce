import { checkNothingIsLost } from '../merge/index.js';
import { filePath, text } from '../platform/values.js';
import { defineAction } from './define.js';

export default defineAction({
  inputs: {
    name: { description: 'The name of the result.', type: text, required: true },
    earlier: { description: 'The files of the existing result.', type: filePath, required: true },
    merged: { description: 'The files that would replace them.', type: filePath, required: true },
  },
  outputs: {},

  run(inputs, context) {
    checkNothingIsLost(inputs, context);
    return Promise.resolve({ outputs: {} });
  },
});
