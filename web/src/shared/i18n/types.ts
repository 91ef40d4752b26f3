declare const brand: unique symbol;

/** What a side looks like in the chosen theme. The brand keeps a `Side` from passing for one. */
export type Colour = ('blue' | 'amber' | 'white' | 'black') & { readonly [brand]: true };

/** A message with `<b>` in it. `Rich.svelte` draws it. */
export type RichText = (string | { bold: string })[];
