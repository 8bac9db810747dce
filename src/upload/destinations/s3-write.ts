// Sends a payload to one key: in one request if it fits a block, and otherwise in parts.
import { messageOf } from '../../platform/errors.js';
import type { Reporter } from '../../platform/reporter.js';
import { quote } from '../../platform/text.js';
import {
  MultipartUpload,
  partSizeFor,
  type Condition,
  type RemoteObject,
  type WriteResult,
} from '../../services/s3/index.js';
import { sendBlocks } from './blocks.js';
import type { DestinationContext, Payload } from './destination.js';

const TAKEN: WriteResult = { accepted: false, isTaken: true, repeated: false };

async function removeParts(upload: MultipartUpload | undefined, reporter: Reporter) {
  await upload?.abort().catch((error: unknown) => {
    reporter.warning(
      `${messageOf(error)} Its parts may remain, and are billed. Remove them with ` +
        `"aws s3api abort-multipart-upload" and the upload ID ${quote(upload.id)}, ` +
        'or with a lifecycle rule for incomplete multipart uploads.',
    );
  });
}

export async function writePayload(
  object: RemoteObject,
  payload: Payload,
  condition: Condition,
  { signal, reporter }: DestinationContext,
): Promise<{ size: number; sha256: string; result: WriteResult }> {
  let onlyBlock: Buffer[] = [];
  let creating: Promise<MultipartUpload> | undefined;
  let result: WriteResult | undefined;
  try {
    const partSize = partSizeFor(payload.maxSize);
    const sent = await sendBlocks(payload.read(), partSize, signal, async (block, blockSignal) => {
      if (block.index === 0 && block.isLast) {
        onlyBlock = block.chunks;
        return;
      }
      const upload = await (creating ??= MultipartUpload.create(object, blockSignal));
      await upload.putPart(block.index, block.chunks, blockSignal);
    });
    const upload = await creating;
    // Sending parts takes long, and some servers ignore the condition on a completion.
    if (upload && condition && (await object.exists())) return { ...sent, result: TAKEN };
    result = await (upload ? upload.complete(condition) : object.put(onlyBlock, condition));
    return { ...sent, result };
  } finally {
    if (!result?.accepted) await removeParts(await creating?.catch(() => undefined), reporter);
  }
}
