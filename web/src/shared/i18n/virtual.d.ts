/** Made by `build/messages.ts` from the files in `content/messages`. */
declare module 'virtual:languages' {
  import type { MessageFormatElement } from '@formatjs/icu-messageformat-parser';

  /** Plain texts, and the parsed form of each message that has arguments. */
  export interface CompiledMessages {
    [key: string]: string | MessageFormatElement[] | CompiledMessages;
  }

  type Part = () => Promise<{ default: CompiledMessages }>;

  const languages: Record<string, { name: string; first: Part; later: Part }>;
  export default languages;
}
