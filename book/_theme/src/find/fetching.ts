/** The files that the build writes for search and definitions. docs/search.md describes them. */

declare const lsq: { fetchModule(name: string): Promise<unknown> };

/**
 * A page's Title, a Heading, an eXercise's heading, prose, a caption, an exercise, a solution, a
 * glossary entry or an API entry.
 */
export type Kind = "T" | "H" | "X" | "p" | "c" | "e" | "s" | "g" | "a";

export interface Term {
  names: string[];
  /** The passages that define it, and its entry in the glossary if it has one. */
  places: number[];
  entry?: number;
}

interface Outline {
  /** For each passage. */
  kinds: string;
  lengths: number[];
  /** For each page: it is a chapter, part of the reference, or some other. */
  sorts: string;
  terms: Term[];
  shards: string[];
  chunk: number;
}

export interface Excerpt {
  href: string;
  page: string;
  heading: string;
  text: string;
}

/** The name is that of a script in _static. */
export const fetchData = <T>(name: string) => lsq.fetchModule(`../${name}`) as Promise<T>;

/** Words are numbered through the whole book, and so are passages. */
export class Index {
  /** For each passage, the number of its first word, of its heading and of its page. */
  private readonly starts: number[] = [];
  readonly headings: number[] = [];
  readonly pages: number[] = [];
  /** For each page, the passage that is its title. */
  readonly titles: number[] = [];

  private constructor(
    private readonly folder: string,
    readonly outline: Outline,
  ) {
    let start = 0;
    outline.lengths.forEach((length, i) => {
      const kind = outline.kinds[i];
      if (kind === "T") this.titles.push(i);
      this.starts.push(start);
      this.headings.push("THX".includes(kind) ? i : this.headings[i - 1]);
      this.pages.push(this.titles.length - 1);
      start += length;
    });
  }

  static async open(folder: string): Promise<Index> {
    return new Index(folder, await fetchData<Outline>(`${folder}/outline`));
  }

  kind = (passage: number) => this.outline.kinds[passage] as Kind;

  isInChapter = (passage: number) => this.outline.sorts[this.pages[passage]] === "c";

  isApi = (passage: number) =>
    this.kind(passage) === "a" || this.outline.sorts[this.pages[passage]] === "r";

  /** Every word, the commonest first. It is needed only to mend a slip. */
  vocabulary = async () => (await fetchData<string>(`${this.folder}/vocabulary`)).split(" ");

  apiNames = () => fetchData<Record<string, number>>(`${this.folder}/api`);

  /** The words that begin with the same two letters, each with the gaps between its uses. */
  async shard(word: string): Promise<Map<string, number[]>> {
    const name = /^[a-z]{1,2}/.exec(word)?.[0] ?? "other";
    if (!this.outline.shards.includes(name)) return new Map();
    const shard = await fetchData<Record<string, number[]>>(`${this.folder}/words-${name}`);
    return new Map(Object.entries(shard));
  }

  async positions(word: string): Promise<number[]> {
    let position = 0;
    return ((await this.shard(word)).get(word) ?? []).map((gap) => (position += gap));
  }

  passageAt(position: number): number {
    let [low, high] = [0, this.starts.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (this.starts[middle] <= position) low = middle;
      else high = middle;
    }
    return low;
  }

  async excerpt(passage: number): Promise<Excerpt> {
    const { chunk } = this.outline;
    const name = `${this.folder}/text-${Math.floor(passage / chunk)}`;
    const [href, page, heading, text] = (await fetchData<string[][]>(name))[passage % chunk];
    return { href, page, heading, text };
  }
}
