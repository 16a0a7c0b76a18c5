// Helpers for this folder's tests.
import { DocumentService } from "../document-service.ts";
import type { Edit } from "../types.ts";

/** Opens a text in which `¦` marks the cursor, or two of them a selection. */
export function opened(marked: string) {
  const text = marked.replaceAll("¦", "");
  const service = new DocumentService();
  service.open(text);
  return { service, text, offset: marked.indexOf("¦"), end: marked.lastIndexOf("¦") - 1 };
}

export function applied(text: string, edits: readonly Edit[]): string {
  return edits.reduceRight((result, edit) => result.slice(0, edit.start) + edit.text + result.slice(edit.end), text);
}

export function inKernel(statements: string, header = ".version 8.8\n.target sm_90"): string {
  return `${header}
.address_size 64
.global .u32 table[8];
.shared .align 16 .f32 tile[64];
.func (.param .b32 r) _Z4halff(.param .b32 x) { ret; }
.entry kernel(.param .u64 out)
{
.reg .pred %p<2>; .reg .b32 %r<3>; .reg .f32 %f<2>; .reg .b64 %rd<2>;
${statements}
DONE:
ret;
}
`;
}
