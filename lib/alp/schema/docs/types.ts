/** The sentence for each field of a map or type, or for each value of an enum. A field that holds either has a pair. */
export interface Docs {
  readonly [name: string]: string | readonly [doc: string, inner: Docs];
}

export type TypeDocs = Readonly<Record<string, { doc: string; fields?: Docs }>>;
