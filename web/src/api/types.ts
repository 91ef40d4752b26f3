// The server's own description of what it sends. `npm run api` makes `schema.d.ts` from it.

import type { components } from './schema.d.ts';

type Schemas = components['schemas'];

export type Me = Schemas['Me'];
export type Standing = Schemas['Standing'];
export type Entry = Schemas['Entry'];
export type Profile = Schemas['Profile'];
export type PublicWin = Schemas['PublicWin'];
export type DayTotal = Schemas['DayTotal'];
export type WinReceipt = Schemas['WinReceipt'];
export type RecordWrite = Schemas['RecordWrite'];
export type SyncedRecord = Schemas['SyncedRecord'];
export type SyncReply = Schemas['SyncReply'];
export type Confirmation = Schemas['Confirmation'];
export type Passkey = Schemas['Passkey'];
export type Problem = Schemas['Problem'];
export type OnlineGame = Schemas['Game'];
export type OnlinePlayer = Schemas['Player'];
export type Offer = Schemas['Offer'];
export type OfferAction = Schemas['Action'];
export type Phrase = Schemas['Phrase'];
export type Lobby = Schemas['Lobby'];
export type OnlineEvent = Schemas['GameEvent'];
export type Tournament = Schemas['Tournament'];
export type TournamentSummary = Schemas['TournamentSummary'];
export type TournamentChange = Schemas['TournamentChange'];
export type TournamentRow = Schemas['TournamentRow'];
export type TournamentRound = Schemas['Round'];
export type TournamentBoard = Schemas['TournamentBoard'];
export type BoardResult = Schemas['BoardResult'];
export type Admission = Schemas['Admission'];
export type PlayerRating = Schemas['RatingRecord'];
