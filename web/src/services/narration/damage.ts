import { t } from '../../shared/i18n/messages.svelte.ts';
import type { Damage } from '../../shared/schema/versioned.ts';

export function describeDamage(damage: Damage): string {
  const words = t.storage.damaged;
  switch (damage.kind) {
    case 'later-release':
      return words.laterRelease;
    case 'field':
      return words.field(damage);
    case 'start':
      return words.start;
    case 'move':
      return words.move({ number: damage.number, move: damage.text.slice(0, 20) });
  }
}
