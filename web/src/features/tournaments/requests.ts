// What the organiser and the players ask about one tournament. None rejects.

import { api } from '../../api/client.ts';
import { resultOf } from '../../api/result.ts';
import type { BoardResult, TournamentChange } from '../../api/types.ts';

const at = <Path>(path: Path) => ({ params: { path } });

export const getTournament = (id: string) =>
  resultOf(api.GET('/api/v1/tournaments/{id}', at({ id })));

export const getAdmission = (code: string) =>
  resultOf(api.GET('/api/v1/tournament-codes/{code}', at({ code })));

export const getRound = (id: string, round: number) =>
  resultOf(api.GET('/api/v1/tournaments/{id}/rounds/{round}', at({ id, round })));

export const getLiveGames = (id: string) =>
  resultOf(api.GET('/api/v1/tournaments/{id}/games', at({ id })));

export const changeTournament = (id: string, body: TournamentChange) =>
  resultOf(api.PATCH('/api/v1/tournaments/{id}', { ...at({ id }), body }));

export const deleteTournament = (id: string) =>
  resultOf(api.DELETE('/api/v1/tournaments/{id}', at({ id })));

export const attend = (id: string, playing: boolean) =>
  resultOf(api.PUT('/api/v1/tournaments/{id}/attendance', { ...at({ id }), body: { playing } }));

export const enterPlayer = (id: string, name: string) =>
  resultOf(api.POST('/api/v1/tournaments/{id}/players', { ...at({ id }), body: { name } }));

export const changePlayer = (
  id: string,
  player: number,
  body: { name?: string; playing?: boolean },
) =>
  resultOf(api.PATCH('/api/v1/tournaments/{id}/players/{player}', { ...at({ id, player }), body }));

export const removePlayer = (id: string, player: number) =>
  resultOf(api.DELETE('/api/v1/tournaments/{id}/players/{player}', at({ id, player })));

export const offerHandover = (id: string, player: number) =>
  resultOf(api.POST('/api/v1/tournaments/{id}/players/{player}/handover', at({ id, player })));

export const pairRound = (id: string) =>
  resultOf(api.POST('/api/v1/tournaments/{id}/rounds', at({ id })));

export const removeRound = (id: string, round: number) =>
  resultOf(api.DELETE('/api/v1/tournaments/{id}/rounds/{round}', at({ id, round })));

export const setResult = (id: string, round: number, board: number, result: BoardResult | null) =>
  resultOf(
    api.PUT('/api/v1/tournaments/{id}/rounds/{round}/boards/{board}', {
      ...at({ id, round, board }),
      body: { result },
    }),
  );
