// The place that sent someone to sign in, so that they need not find it again.

import { currentRoute, redirect, type Route } from '../../shared/router/router.svelte.ts';

let origin: Route | undefined;

export function comeBackAfterSignIn(): void {
  origin = currentRoute();
}

/** Goes back there, or else to the screen `otherwise`. */
export function leaveSignIn(otherwise: string): void {
  redirect(origin?.screen ?? otherwise, origin?.path);
  forgetWayBack();
}

export function forgetWayBack(): void {
  origin = undefined;
}
