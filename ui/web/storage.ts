/**
 * The data folder in a browser. A session needs a disk that answers at once, so the files are held
 * in memory, and each change follows them into IndexedDB.
 */
import { MemoryDisk } from "../../engine/store/memory_disk.ts";
import { PACKAGE_NAME } from "../art/identity.ts";
import type { StorageProblem } from "../text/wording.ts";

const FILES = "files";
/** What could not be stored is tried again after this long. */
const RETRY_MS = 5000;
/** Safari has been known never to answer. The game does not wait longer than this for it. */
const PATIENCE_MS = 3000;

/** With the stamp in the key, a list of the keys shows what another tab has changed. */
type Key = [path: string, stamp: string];

export class BrowserStorage {
  readonly disk = new MemoryDisk((path) => this.#noteChange(path));
  /** Hears of trouble, once. */
  onTrouble: (problem: StorageProblem) => void = () => {};
  trouble: StorageProblem | null = null;
  #database: IDBDatabase | null = null;
  /** The paths whose latest change has not been stored. */
  readonly #unstored = new Set<string>();
  #isDue = false;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #otherTabs: BroadcastChannel | undefined;

  /** Reads all that is stored. It settles even if that cannot be done. */
  async open(): Promise<void> {
    const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
    const connected = this.#connect();
    const read = connected.then(() => this.catchUp());
    if (!await Promise.race([connected, patience]) || !await read) this.#tell("storageForbidden");
  }

  /** Takes in what other tabs have stored. A file that has been changed here meanwhile stays. */
  async catchUp(): Promise<boolean> {
    const { files } = this.disk;
    // Transactions run in order, so what is stored here later than this one stays `#unstored`.
    const isSettled = (path: string): boolean => !this.#unstored.has(path);
    const found = new Map<string, IDBRequest<Uint8Array> | null>();
    let keys: Key[] = [];
    const isRead = await this.#transact("readonly", (store) => {
      const listing = store.getAllKeys();
      listing.onsuccess = () => {
        keys = listing.result as Key[];
        for (const key of keys) {
          found.set(key[0], files.get(key[0])?.stamp === key[1] ? null : store.get(key));
        }
      };
    });
    if (!isRead) return false;
    for (const path of files.keys()) if (!found.has(path) && isSettled(path)) files.delete(path);
    for (const [path, stamp] of keys) {
      const bytes = found.get(path)?.result;
      if (bytes && isSettled(path)) files.set(path, { bytes, stamp });
    }
    return true;
  }

  /** All the changes of one moment are stored together. */
  #noteChange(path: string): void {
    this.#unstored.add(path);
    if (!this.#isDue) queueMicrotask(() => this.#store());
    this.#isDue = true;
  }

  /**
   * Stores all that is unstored, or nothing. So a saved game never goes unless its score has been
   * entered, and a full storage keeps what it had.
   */
  async #store(): Promise<void> {
    this.#isDue = false;
    clearTimeout(this.#retry);
    const changes = [...this.#unstored].map((path) => ({ path, file: this.disk.files.get(path) }));
    const isStored = await this.#transact("readwrite", (store) => {
      for (const { path, file } of changes) {
        store.delete(IDBKeyRange.bound([path], [path, []]));
        if (file) store.put(file.bytes, [path, file.stamp] satisfies Key);
      }
      // Else it would wait to hear from this worker again, which a closing tab does not allow.
      store.transaction.commit();
    });
    if (!isStored) return await this.#recover();
    for (const { path, file } of changes) {
      if (this.disk.files.get(path) === file) this.#unstored.delete(path);
    }
    this.#otherTabs?.postMessage(null);
  }

  /** A phone may cut the line to the database while the tab sleeps. That is no reason to alarm. */
  async #recover(): Promise<void> {
    if (!this.#database && await this.#connect()) return await this.#store();
    this.#tell(this.#database ? "storageFull" : "storageForbidden");
    clearTimeout(this.#retry);
    this.#retry = setTimeout(() => this.#store(), RETRY_MS);
  }

  #connect(): Promise<boolean> {
    return new Promise<boolean>((resolve) => {
      const request = indexedDB.open(PACKAGE_NAME, 1);
      request.onupgradeneeded = () => request.result.createObjectStore(FILES);
      request.onerror = () => resolve(false);
      request.onsuccess = () => {
        const database = this.#database = request.result;
        database.onclose = database.onversionchange = () => {
          database.close();
          this.#database = null;
        };
        this.#otherTabs ??= new BroadcastChannel(PACKAGE_NAME);
        this.#otherTabs.onmessage = () => this.catchUp();
        resolve(true);
      };
    }).catch(() => false);
  }

  /** False if it did not go through. */
  #transact(mode: IDBTransactionMode, work: (store: IDBObjectStore) => void): Promise<boolean> {
    return new Promise<boolean>((resolve) => {
      if (!this.#database) return resolve(false);
      const transaction = this.#database.transaction(FILES, mode);
      transaction.oncomplete = () => resolve(true);
      transaction.onabort = () => resolve(false);
      work(transaction.objectStore(FILES));
    }).catch(() => false);
  }

  #tell(code: StorageProblem["code"]): void {
    if (!this.trouble) this.onTrouble(this.trouble = { code });
  }
}
