import { FlaskConical, X } from "lucide-react";
import { useRef } from "react";
import { findTarget } from "../../core/isa/targets.ts";
import { CUDA_RELEASES, formatVersion, parseVersion, type VersionName } from "../../core/isa/versions.ts";
import type { Summary } from "../../core/service/index.ts";
import { usePlayground } from "../store.ts";
import { describeCheckAs, setCheckAs, TARGET_NAMES, VERSION_NAMES } from "./checkAs.ts";
import { StatusPopover } from "./StatusPopover.tsx";

export function CheckAsControl(summary: Summary) {
  const checkedAs = usePlayground((state) => describeCheckAs(state.checkAs));
  const trigger = useRef<HTMLButtonElement>(null);
  return (
    <span className={checkedAs ? "check-as active" : "check-as"}>
      <StatusPopover
        title="Check as"
        trigger={
          <button type="button" ref={trigger}>
            <FlaskConical />
            {checkedAs ? `Checking as ${checkedAs}` : "Check as…"}
          </button>
        }
      >
        <Settings {...summary} />
      </StatusPopover>
      {checkedAs && (
        <button
          type="button"
          aria-label="Stop checking as another version or target"
          title="Check as written"
          onClick={() => {
            setCheckAs({});
            trigger.current?.focus();
          }}
        >
          <X />
        </button>
      )}
    </span>
  );
}

function Settings(written: Summary) {
  const checkAs = usePlayground((state) => state.checkAs);
  const version = checkAs.version ?? written.version;
  const target = findTarget(checkAs.target ?? "");
  const isTooOld = target && version && parseVersion(version) < target.firstVersion;
  const choice = (
    key: "version" | "target",
    label: string,
    names: readonly string[],
    describe?: (name: string) => string,
  ) => (
    <label>
      {label}
      <select
        value={checkAs[key] ?? ""}
        onChange={(event) => setCheckAs({ ...checkAs, [key]: event.target.value || undefined })}
      >
        <option value="">{written[key] ? `As written (${written[key]})` : "Any"}</option>
        {names.map((name) => (
          <option key={name} value={name}>
            {describe?.(name) ?? name}
          </option>
        ))}
      </select>
    </label>
  );
  return (
    <div className="check-as-settings">
      <h2>Check as</h2>
      <p className="muted">Try another version or target. The text stays as it is.</p>
      {choice("version", "Version", VERSION_NAMES, describeVersion)}
      {choice("target", "Target", TARGET_NAMES)}
      {isTooOld && (
        <p className="too-old">
          {target.name} needs ISA {formatVersion(target.firstVersion)} or later.
        </p>
      )}
    </div>
  );
}

const describeVersion = (name: string) => `${name} (CUDA ${CUDA_RELEASES[name as VersionName]})`;
