import { applyEdits, modify, parseTree } from 'jsonc-parser';

/** One worktree's provisioning and lifecycle. The first eight fields are TENEX's, and times are milliseconds. */
export interface WorktreeRecord {
  path: string;
  branch: string;
  createdBy: string;
  conversationId: string;
  parentBranch: string;
  createdAt: number;
  mergedAt: number | null;
  deletedAt: number | null;
  remote: string | null;
  remoteSha: string | null;
  startSha: string;
}

/** A record as found: another tool may have written it, with any fields. */
export type FoundRecord = { [Field in keyof WorktreeRecord]?: unknown };

interface Entry {
  /** Null in an array. */
  key: string | null;
  /** Kept as written, so that unknown fields survive to the digit. */
  text: string;
  record: FoundRecord;
}

/** `worktrees.json` in either shape: an object by branch, or the array with snake_case keys of TENEX's Rust runtime. */
export class RegistryDocument {
  readonly #isArray: boolean;
  #entries: Entry[];

  /** Throws when the text is not one of the two shapes. */
  constructor(text: string) {
    const json = text.trim() || '{}';
    const value: unknown = JSON.parse(json);
    if (typeof value !== 'object' || value === null) throw new Error('it holds neither an object nor an array');
    this.#isArray = Array.isArray(value);
    this.#entries = (parseTree(json)?.children ?? []).map((node) => {
      const [name, content = node] = this.#isArray ? [] : (node.children ?? []);
      return this.#entry(name ? String(name.value) : null, json.slice(content.offset, content.offset + content.length));
    });
  }

  get records(): FoundRecord[] {
    return this.#entries.map(({ record }) => record);
  }

  /** Replaces the branch's earlier record, if it has one. */
  add(record: WorktreeRecord): void {
    const fields = Object.entries(record).map(([name, value]) => [this.#storedName(name), value]);
    const text = JSON.stringify(Object.fromEntries(fields), null, 2).replaceAll('\n', '\n  ');
    const others = this.#entries.filter((entry) => (entry.key ?? entry.record.branch) !== record.branch);
    this.#entries = [...others, this.#entry(this.#isArray ? null : record.branch, text)];
  }

  /** Sets the fields that `change` gives for each record, and leaves the others as they are. */
  update(change: (record: FoundRecord) => Partial<WorktreeRecord> | null): void {
    this.#entries = this.#entries.map((entry) => {
      const fields = entry.text.startsWith('{') ? Object.entries(change(entry.record) ?? {}) : [];
      let { text } = entry;
      for (const [name, value] of fields) text = applyEdits(text, modify(text, [this.#storedName(name)], value, {}));
      return fields.length > 0 ? this.#entry(entry.key, text) : entry;
    });
  }

  toString(): string {
    const items = this.#entries.map(({ key, text }) => `\n  ${key === null ? '' : `${JSON.stringify(key)}: `}${text}`);
    return this.#isArray ? `[${items.join(',')}\n]\n` : `{${items.join(',')}\n}\n`;
  }

  #entry(key: string | null, text: string): Entry {
    const fields = text.startsWith('{') ? Object.entries(JSON.parse(text) as object) : [];
    const camelCase = (name: string): string => name.replace(/_([a-z])/g, (_, letter: string) => letter.toUpperCase());
    return {
      key,
      text,
      record: Object.fromEntries(fields.map(([name, value]) => [this.#isArray ? camelCase(name) : name, value])),
    };
  }

  #storedName(field: string): string {
    return this.#isArray ? field.replace(/[A-Z]/g, '_$&').toLowerCase() : field;
  }
}
