import type { Decodable } from "../../core/service/decoders.ts";

const MATRICES: Record<string, string | undefined> = { aDescriptor: "A", bDescriptor: "B" };

export function titleOf({ decoder, inputs: [{ role, width }] }: Decodable): string {
  switch (decoder.kind) {
    case "float": {
      const { format, stride } = decoder.packing;
      return width > stride ? `${width / stride} × ${format}` : `${format} value`;
    }
    case "lop3":
      return "Truth table";
    case "prmt":
      return "Byte routing";
    case "shuffle":
      return "Lane routing";
    case "members":
      return "Member mask";
    case "wgmmaDescriptor":
    case "tcgen05Descriptor":
      return MATRICES[role] ? `Descriptor of ${MATRICES[role]}` : "Matrix descriptor";
    case "instructionDescriptor":
      return "Instruction descriptor";
    case "zeroColumnDescriptor":
      return "Zero-column descriptor";
    case "tensorMap":
      return `Values of .${decoder.field}`;
  }
}
