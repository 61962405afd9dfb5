import { useRef } from "preact/hooks";

interface FileButtonProps {
  label: string;
  accept?: string;
  multiple?: boolean;
  /** Picks a folder. Each file is then named by its path. */
  folder?: boolean;
  onFile(...files: [File, ...File[]]): void;
}

export function FileButton({ label, accept, multiple, folder, onFile }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" onClick={() => input.current?.click()}>
        {label}
      </button>
      <input
        ref={input}
        type="file"
        accept={accept}
        multiple={multiple}
        hidden
        {...(folder && { webkitdirectory: true })}
        onChange={({ currentTarget }) => {
          const [file, ...more] = Array.from(currentTarget.files ?? [], (one) =>
            folder ? new File([one], one.webkitRelativePath) : one,
          );
          // So that the same file can be chosen again.
          currentTarget.value = "";
          if (file) onFile(file, ...more);
        }}
      />
    </>
  );
}
