import { download } from "../components/download.ts";
import { source } from "./document.ts";

export const downloadSource = () => download("source.ptx", source.model.getValue());
