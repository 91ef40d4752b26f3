// The requests about one game. None rejects.

import { api } from '../../api/client.ts';
import { resultOf, type Failure } from '../../api/result.ts';
import type { Offer, OfferAction, Phrase } from '../../api/types.ts';
import type { UnsentMove } from './records.ts';

/** A clock may be running, so a request that hangs is given up early, and made again. */
const TIMEOUT_MS = 8000;

const about = (id: string) => ({
  params: { path: { id } },
  fetch: (request: Request) => fetch(request, { signal: AbortSignal.timeout(TIMEOUT_MS) }),
});

/** Whether the same request may yet succeed. */
export const isPassing = ({ status }: Failure): boolean =>
  status === undefined || status === 429 || status >= 500;

export const getGame = (id: string) => resultOf(api.GET('/api/v1/games/{id}', about(id)));

export const joinGame = (id: string) => resultOf(api.POST('/api/v1/games/{id}/join', about(id)));

export const sendMove = ({ game, ply, seq, move }: UnsentMove) =>
  resultOf(api.POST('/api/v1/games/{id}/moves', { ...about(game), body: { ply, seq, move } }));

export const resignGame = (id: string) =>
  resultOf(api.POST('/api/v1/games/{id}/resign', about(id)));

export const abortGame = (id: string) => resultOf(api.POST('/api/v1/games/{id}/abort', about(id)));

export const sendOffer = (id: string, body: { offer: Offer; action: OfferAction; ply: number }) =>
  resultOf(api.POST('/api/v1/games/{id}/offers', { ...about(id), body }));

export const claimGame = (id: string, result: 'win' | 'draw') =>
  resultOf(api.POST('/api/v1/games/{id}/claim', { ...about(id), body: { result } }));

export const sendPhrase = (id: string, phrase: Phrase) =>
  resultOf(api.POST('/api/v1/games/{id}/phrases', { ...about(id), body: { phrase } }));
