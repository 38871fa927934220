// The player's place, kept in the browser as a copy of the machine's memory.
import { game } from "./game.js";

const STORE = "places";
/** A site such as itch.io serves many games, and they share one database. */
const SAVE_KEY = [location.pathname, game.name];
/** Chromium stores a record of 64 KB or more by a longer way, which a closing page does not live to finish. */
const PIECE_BYTES = 32768;
const PIECE_KEYS = IDBKeyRange.bound([...SAVE_KEY, 0], [...SAVE_KEY, Infinity]);

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function outcome(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** Most of the memory is. A plain loop keeps the search well inside a frame. @param {Int32Array} words */
function isBlank(words) {
  for (let index = 0; index < words.length; index++) if (words[index] !== 0) return false;
  return true;
}

/** A browser that will not store anything just starts at the title each time. */
export class Saves {
  /** @type {IDBDatabase | undefined} */
  #database;

  /** Gives the memory that was last saved, unless the game has changed. @returns {Promise<Uint8Array | undefined>} */
  async open() {
    try {
      const request = indexedDB.open("beamsmith", 1);
      request.onupgradeneeded = () => request.result.createObjectStore(STORE);
      this.#database = await outcome(request);
      const pieces = await outcome(this.#database.transaction(STORE).objectStore(STORE).getAll(PIECE_KEYS));
      if (pieces[0]?.edition !== game.edition) return undefined;
      const memory = new Uint8Array(pieces[0].total);
      pieces.forEach(({ start, bytes }) => memory.set(bytes, start));
      return memory;
    } catch (error) {
      console.warn("The game cannot be saved.", error);
    }
  }

  /** @param {Uint8Array} memory */
  keep(memory) {
    try {
      const store = this.#database?.transaction(STORE, "readwrite").objectStore(STORE);
      store?.delete(PIECE_KEYS);
      for (let start = 0; start < memory.length; start += PIECE_BYTES) {
        if (isBlank(new Int32Array(memory.buffer, start, PIECE_BYTES / 4))) continue;
        const bytes = memory.slice(start, start + PIECE_BYTES);
        store?.put({ edition: game.edition, total: memory.length, start, bytes }, [...SAVE_KEY, start]);
      }
      // The page may be closing.
      store?.transaction.commit();
    } catch (error) {
      console.warn("The game was not saved.", error);
    }
  }
}
