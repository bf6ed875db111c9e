// Carries bytes between IndexedDB and storage.py, one transaction at a time.

const NAME = "least-squares";
const FILES = "files";
const STAMPS = "stamps";
const STORES = [FILES, STAMPS];

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {any} error */
function nameOf(error) {
  return error?.name || "UnknownError";
}

function connect() {
  if (!globalThis.indexedDB) throw new DOMException("", "SecurityError");
  const request = indexedDB.open(NAME, 1);
  request.onupgradeneeded = () => STORES.map((name) => request.result.createObjectStore(name));
  return result(request);
}

/** Have the browser make or find the database while Python starts. `load` reports any fault. */
export async function warmUp() {
  try {
    (await connect()).close();
  } catch {}
}

export class Database {
  /** @param {Tab} tab @param {() => void} onSaved */
  constructor(tab, onSaved) {
    this.tab = tab;
    this.onSaved = onSaved;
    /** @type {IDBDatabase | undefined} */
    this.connection = undefined;
    this.busy = false;
    this.behind = false; // another tab has stored something since this one last looked
    this.sent = false; // a save has run, and its transaction has not ended
    /** @type {BroadcastChannel | undefined} */
    this.tabs = undefined;
  }

  /** Fill Python's copy. Gives the name of the error, if there is one. */
  async load() {
    return this.transact(false);
  }

  /** Catch up with the other tabs. */
  look() {
    this.behind = true;
    this.serve();
  }

  /** Run whatever saves are waiting. */
  async serve() {
    if (this.busy) return;
    this.busy = true;
    try {
      while (this.behind || this.tab.jobs_waiting()) {
        const saving = this.tab.jobs_waiting();
        this.behind = false;
        let error = await this.transact(saving);
        // Safari drops a connection that has lain idle, and a new one then works.
        if (error && !this.sent) error = await this.transact(saving);
        if (saving) this.end(error);
      }
    } finally {
      this.busy = false;
    }
  }

  /** The page is going, and would never hear from a read: store on top of what was last seen. */
  flush() {
    try {
      while (this.connection && this.tab.jobs_waiting()) {
        if (!this.sent) {
          const transaction = this.connection.transaction(STORES, "readwrite");
          this.write(transaction);
        }
        this.end("");
      }
    } catch (error) {
      this.end(nameOf(error));
    }
  }

  /** @param {string} error */
  end(error) {
    // With no database the save still runs, so that its work lasts as long as the tab.
    if (error && !this.sent) this.tab.save("").destroy();
    this.sent = false;
    this.tab.saved(error);
    this.onSaved();
  }

  /** @param {boolean} saving */
  async transact(saving) {
    try {
      this.connection ??= await this.open();
      const transaction = this.connection.transaction(STORES, saving ? "readwrite" : "readonly");
      const ended = new Promise((resolve) => {
        transaction.oncomplete = () => resolve("");
        transaction.onabort = () => resolve(nameOf(transaction.error));
      });
      const files = transaction.objectStore(FILES);
      const stamps = JSON.stringify(await result(transaction.objectStore(STAMPS).getAll()));
      /** @type {string[]} */
      const names = JSON.parse(this.tab.stale(stamps));
      const contents = await Promise.all(names.map((name) => result(files.get(name))));
      this.tab.catch_up(stamps, names, contents);
      const changed = saving && this.write(transaction);
      const error = await ended;
      if (changed && !error) this.tabs?.postMessage("stored");
      return error;
    } catch (error) {
      if (!(error instanceof DOMException)) throw error;
      this.connection?.close();
      this.connection = undefined;
      return error.name;
    }
  }

  async open() {
    const connection = await connect();
    connection.onversionchange = connection.onclose = () => {
      connection.close();
      this.connection = undefined;
    };
    this.tabs ??= Object.assign(new BroadcastChannel(NAME), { onmessage: () => this.look() });
    return connection;
  }

  /** Run one save and store it. Gives whether it changed anything. @param {IDBTransaction} transaction */
  write(transaction) {
    const stamp = crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
    const proxy = this.tab.save(stamp);
    this.sent = true;
    /** @type {[string, Uint8Array | undefined][]} */
    const changes = proxy.toJs();
    proxy.destroy();
    const [files, stamps] = STORES.map((name) => transaction.objectStore(name));
    try {
      for (const [name, content] of changes) {
        if (content === undefined) {
          files.delete(name);
          stamps.delete(name);
        } else {
          files.put(content, name);
          stamps.put([name, stamp], name);
        }
      }
    } catch (error) {
      transaction.abort();
      throw error;
    }
    transaction.commit();
    return changes.length > 0;
  }
}
