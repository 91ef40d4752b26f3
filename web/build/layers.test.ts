import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint();

async function complaints(filePath: string, code: string): Promise<string[]> {
  const text = filePath.endsWith('.svelte') ? `<script lang="ts">${code}</script>` : code;
  const [result] = await eslint.lintText(text, { filePath: `src/${filePath}` });
  const rules = result?.messages.map(({ ruleId }) => ruleId ?? 'boundaries/unparsed');
  return rules?.filter((rule) => rule.startsWith('boundaries/')) ?? [];
}

test.each([
  ['features/play/new.ts', "import '../ranks/chart.ts';"],
  ['features/play/New.svelte', "import Row from '../ranks/RankRow.svelte';"],
  ['features/play/new.ts', "await import('../help/HelpScreen.svelte');"],
  ['features/play/new.ts', "export * from '../../app/screens.ts';"],
  ['services/settings/new.ts', "import type { Delay } from '../points/outcome.ts';"],
  ['widgets/board/new.ts', "import '../hints/hint.svelte.ts';"],
  ['board/new.ts', "import '../services/settings/settings.svelte.ts';"],
  ['board/new.ts', "import '../shared/i18n/messages.svelte.ts';"],
  ['game/new.ts', "import '../shared/ui/toasts.svelte.ts';"],
  ['game/new.ts', "import '../storage/database.ts';"],
  ['shared/ui/new.ts', "import type { Men } from '../../board/types.ts';"],
])('%s may not say %s', async (file, code) => {
  expect(await complaints(file, code)).toEqual(['boundaries/dependencies']);
});

test('a folder that belongs to no layer is refused', async () => {
  expect(await complaints('services/new/new.ts', '')).toEqual(['boundaries/no-unknown-files']);
});

test('a feature imports itself and the layers below', async () => {
  const code = "import './status.ts'; import '../../widgets/hints/hint.svelte.ts';";
  expect(await complaints('features/play/new.ts', code)).toEqual([]);
});
