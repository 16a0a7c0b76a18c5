/** Writes out each `{%f*4}` as `{%f1, %f2, %f3, %f4}`. */
export function withVectors(statement: string): string {
  const registers = (stem: string, length: number) => Array.from({ length }, (_, i) => `${stem}${i + 1}`).join(", ");
  return statement.replace(/(%\w+)\*(\d+)/g, (_, stem, length) => registers(stem, Number(length)));
}
