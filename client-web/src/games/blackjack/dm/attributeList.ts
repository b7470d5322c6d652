import type { Settings } from "@/protocol";
import { attributeTitle, capitalised } from "@/ui/words";

export const USUAL = ["str", "dex", "con", "int", "wis", "cha"];

export type AttributeList = Pick<Settings, "attributes" | "attribute_titles">;

/**
 * The settings that a typed list of names asks for. A name that the campaign has or had keeps its id, and so its
 * scores. If as many names are new as are gone, each is a renaming, which keeps the id too.
 */
export function readAttributes(
  typed: string,
  { attributes, attribute_titles }: AttributeList,
): AttributeList {
  const names = typed.split(/[,;\n]/).flatMap((name) => capitalised(name.trim()) || []);
  const known = [...attributes, ...Object.keys(attribute_titles), ...USUAL];
  const ids = names.map((name) =>
    known.find((id) => attributeTitle(id, attribute_titles).toLowerCase() === name.toLowerCase()),
  );
  const gone = attributes.filter((id) => !ids.includes(id));
  const renaming = gone.length === ids.filter((id) => id === undefined).length;
  const unusedId = (id: string): string => (known.includes(id) ? unusedId(`${id}+`) : id);

  const titles = new Map(Object.entries(attribute_titles));
  const listed = names.map((name, at) => {
    const id = ids[at] ?? (renaming ? gone.shift() : undefined) ?? unusedId(name);
    if (name === attributeTitle(id)) titles.delete(id);
    else titles.set(id, name);
    return id;
  });
  return { attributes: listed, attribute_titles: Object.fromEntries(titles) };
}
