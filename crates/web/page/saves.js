// The player's place, kept in the browser as a copy of the machine's memory.
import { game } from "./game.js";

const STORE = "places";
/** A site such as itch.io serves many games, and they share one database. */
const SAVE_KEY = [location.pathname, game.name];

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function outcome(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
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
      const saved = await outcome(this.#database.transaction(STORE).objectStore(STORE).get(SAVE_KEY));
      return saved?.edition === game.edition ? saved.memory : undefined;
    } catch (error) {
      console.warn("The game cannot be saved.", error);
    }
  }

  /** @param {Uint8Array} memory */
  keep(memory) {
    try {
      const transaction = this.#database?.transaction(STORE, "readwrite");
      transaction?.objectStore(STORE).put({ edition: game.edition, memory: memory.slice() }, SAVE_KEY);
      // The page may be closing.
      transaction?.commit();
    } catch (error) {
      console.warn("The game was not saved.", error);
    }
  }
}
