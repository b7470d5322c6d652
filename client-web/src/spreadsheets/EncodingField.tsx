import { SelectField } from "@/forms/fields";

const ENCODINGS: Record<string, string> = {
  "UTF-8": "Unicode",
  "UTF-16LE": "Unicode",
  "UTF-16BE": "Unicode",
  "windows-1252": "Western European",
  MACINTOSH: "Western European, on a Mac",
  IBM850: "Western European, in DOS",
  "windows-1250": "Central European",
  "ISO-8859-2": "Central European",
  "windows-1257": "Baltic",
  "windows-1251": "Cyrillic",
  "KOI8-R": "Cyrillic",
  "windows-1253": "Greek",
  "windows-1254": "Turkish",
  "windows-1255": "Hebrew",
  "windows-1256": "Arabic",
  "windows-1258": "Vietnamese",
  "windows-874": "Thai",
  GB18030: "Simplified Chinese",
  Big5: "Traditional Chinese",
  Shift_JIS: "Japanese",
  "EUC-JP": "Japanese",
  "windows-949": "Korean",
};

/** Says which encoding a text file was read in, and offers the others. */
export function EncodingField({ value, onChange }: { value: string; onChange: (encoding: string) => void }) {
  const options = Object.entries(ENCODINGS).map(([name, script]) => ({
    value: name,
    label: `${script} (${name})`,
  }));
  return (
    <SelectField
      label="Text encoding"
      hint="If letters look wrong below, try another."
      value={value}
      options={value in ENCODINGS ? options : [{ value, label: value }, ...options]}
      onChange={onChange}
    />
  );
}
