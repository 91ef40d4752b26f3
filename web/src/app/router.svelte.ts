// Routes live in the fragment, as `#/screen/rest`, so any static host can serve them.

function parse(hash: string): { screen: string; rest: string } {
  const [screen, ...rest] = hash.replace(/^#\/?/, '').split('/');
  return { screen: screen || 'play', rest: rest.join('/') };
}

/** The screen in view, and whatever follows its name in the address, still percent-encoded. */
export const route = $state(parse(location.hash));

addEventListener('hashchange', () => Object.assign(route, parse(location.hash)));

export function href(screen: string, rest = ''): string {
  if (rest) return `#/${screen}/${rest}`;
  return screen === 'play' ? '#/' : `#/${screen}`;
}

export function navigate(screen: string, rest = ''): void {
  location.hash = href(screen, rest);
}
