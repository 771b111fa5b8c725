import { createRequire } from 'node:module';
const require = createRequire(import.meta.url);
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __require = /* @__PURE__ */ ((x) => typeof require !== "undefined" ? require : typeof Proxy !== "undefined" ? new Proxy(x, {
  get: (a, b) => (typeof require !== "undefined" ? require : a)[b]
}) : x)(function(x) {
  if (typeof require !== "undefined") return require.apply(this, arguments);
  throw Error('Dynamic require of "' + x + '" is not supported');
});
var __commonJS = (cb, mod) => function __require2() {
  try {
    return mod || (0, cb[__getOwnPropNames(cb)[0]])((mod = { exports: {} }).exports, mod), mod.exports;
  } catch (e) {
    throw mod = 0, e;
  }
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));

// node_modules/retry/lib/retry_operation.js
var require_retry_operation = __commonJS({
  "node_modules/retry/lib/retry_operation.js"(exports, module) {
    function RetryOperation(timeouts, options) {
      if (typeof options === "boolean") {
        options = { forever: options };
      }
      this._originalTimeouts = JSON.parse(JSON.stringify(timeouts));
      this._timeouts = timeouts;
      this._options = options || {};
      this._maxRetryTime = options && options.maxRetryTime || Infinity;
      this._fn = null;
      this._errors = [];
      this._attempts = 1;
      this._operationTimeout = null;
      this._operationTimeoutCb = null;
      this._timeout = null;
      this._operationStart = null;
      if (this._options.forever) {
        this._cachedTimeouts = this._timeouts.slice(0);
      }
    }
    module.exports = RetryOperation;
    RetryOperation.prototype.reset = function() {
      this._attempts = 1;
      this._timeouts = this._originalTimeouts;
    };
    RetryOperation.prototype.stop = function() {
      if (this._timeout) {
        clearTimeout(this._timeout);
      }
      this._timeouts = [];
      this._cachedTimeouts = null;
    };
    RetryOperation.prototype.retry = function(err) {
      if (this._timeout) {
        clearTimeout(this._timeout);
      }
      if (!err) {
        return false;
      }
      var currentTime = (/* @__PURE__ */ new Date()).getTime();
      if (err && currentTime - this._operationStart >= this._maxRetryTime) {
        this._errors.unshift(new Error("RetryOperation timeout occurred"));
        return false;
      }
      this._errors.push(err);
      var timeout = this._timeouts.shift();
      if (timeout === void 0) {
        if (this._cachedTimeouts) {
          this._errors.splice(this._errors.length - 1, this._errors.length);
          this._timeouts = this._cachedTimeouts.slice(0);
          timeout = this._timeouts.shift();
        } else {
          return false;
        }
      }
      var self = this;
      var timer = setTimeout(function() {
        self._attempts++;
        if (self._operationTimeoutCb) {
          self._timeout = setTimeout(function() {
            self._operationTimeoutCb(self._attempts);
          }, self._operationTimeout);
          if (self._options.unref) {
            self._timeout.unref();
          }
        }
        self._fn(self._attempts);
      }, timeout);
      if (this._options.unref) {
        timer.unref();
      }
      return true;
    };
    RetryOperation.prototype.attempt = function(fn, timeoutOps) {
      this._fn = fn;
      if (timeoutOps) {
        if (timeoutOps.timeout) {
          this._operationTimeout = timeoutOps.timeout;
        }
        if (timeoutOps.cb) {
          this._operationTimeoutCb = timeoutOps.cb;
        }
      }
      var self = this;
      if (this._operationTimeoutCb) {
        this._timeout = setTimeout(function() {
          self._operationTimeoutCb();
        }, self._operationTimeout);
      }
      this._operationStart = (/* @__PURE__ */ new Date()).getTime();
      this._fn(this._attempts);
    };
    RetryOperation.prototype.try = function(fn) {
      console.log("Using RetryOperation.try() is deprecated");
      this.attempt(fn);
    };
    RetryOperation.prototype.start = function(fn) {
      console.log("Using RetryOperation.start() is deprecated");
      this.attempt(fn);
    };
    RetryOperation.prototype.start = RetryOperation.prototype.try;
    RetryOperation.prototype.errors = function() {
      return this._errors;
    };
    RetryOperation.prototype.attempts = function() {
      return this._attempts;
    };
    RetryOperation.prototype.mainError = function() {
      if (this._errors.length === 0) {
        return null;
      }
      var counts = {};
      var mainError = null;
      var mainErrorCount = 0;
      for (var i = 0; i < this._errors.length; i++) {
        var error = this._errors[i];
        var message = error.message;
        var count = (counts[message] || 0) + 1;
        counts[message] = count;
        if (count >= mainErrorCount) {
          mainError = error;
          mainErrorCount = count;
        }
      }
      return mainError;
    };
  }
});

// node_modules/retry/lib/retry.js
var require_retry = __commonJS({
  "node_modules/retry/lib/retry.js"(exports) {
    var RetryOperation = require_retry_operation();
    exports.operation = function(options) {
      var timeouts = exports.timeouts(options);
      return new RetryOperation(timeouts, {
        forever: options && options.forever,
        unref: options && options.unref,
        maxRetryTime: options && options.maxRetryTime
      });
    };
    exports.timeouts = function(options) {
      if (options instanceof Array) {
        return [].concat(options);
      }
      var opts = {
        retries: 10,
        factor: 2,
        minTimeout: 1 * 1e3,
        maxTimeout: Infinity,
        randomize: false
      };
      for (var key in options) {
        opts[key] = options[key];
      }
      if (opts.minTimeout > opts.maxTimeout) {
        throw new Error("minTimeout is greater than maxTimeout");
      }
      var timeouts = [];
      for (var i = 0; i < opts.retries; i++) {
        timeouts.push(this.createTimeout(i, opts));
      }
      if (options && options.forever && !timeouts.length) {
        timeouts.push(this.createTimeout(i, opts));
      }
      timeouts.sort(function(a, b) {
        return a - b;
      });
      return timeouts;
    };
    exports.createTimeout = function(attempt, opts) {
      var random = opts.randomize ? Math.random() + 1 : 1;
      var timeout = Math.round(random * opts.minTimeout * Math.pow(opts.factor, attempt));
      timeout = Math.min(timeout, opts.maxTimeout);
      return timeout;
    };
    exports.wrap = function(obj, options, methods) {
      if (options instanceof Array) {
        methods = options;
        options = null;
      }
      if (!methods) {
        methods = [];
        for (var key in obj) {
          if (typeof obj[key] === "function") {
            methods.push(key);
          }
        }
      }
      for (var i = 0; i < methods.length; i++) {
        var method = methods[i];
        var original = obj[method];
        obj[method] = function retryWrapper(original2) {
          var op = exports.operation(options);
          var args = Array.prototype.slice.call(arguments, 1);
          var callback = args.pop();
          args.push(function(err) {
            if (op.retry(err)) {
              return;
            }
            if (err) {
              arguments[0] = op.mainError();
            }
            callback.apply(this, arguments);
          });
          op.attempt(function() {
            original2.apply(obj, args);
          });
        }.bind(obj, original);
        obj[method].options = options;
      }
    };
  }
});

// node_modules/retry/index.js
var require_retry2 = __commonJS({
  "node_modules/retry/index.js"(exports, module) {
    module.exports = require_retry();
  }
});

// node_modules/proper-lockfile/node_modules/signal-exit/signals.js
var require_signals = __commonJS({
  "node_modules/proper-lockfile/node_modules/signal-exit/signals.js"(exports, module) {
    module.exports = [
      "SIGABRT",
      "SIGALRM",
      "SIGHUP",
      "SIGINT",
      "SIGTERM"
    ];
    if (process.platform !== "win32") {
      module.exports.push(
        "SIGVTALRM",
        "SIGXCPU",
        "SIGXFSZ",
        "SIGUSR2",
        "SIGTRAP",
        "SIGSYS",
        "SIGQUIT",
        "SIGIOT"
        // should detect profiler and enable/disable accordingly.
        // see #21
        // 'SIGPROF'
      );
    }
    if (process.platform === "linux") {
      module.exports.push(
        "SIGIO",
        "SIGPOLL",
        "SIGPWR",
        "SIGSTKFLT",
        "SIGUNUSED"
      );
    }
  }
});

// node_modules/proper-lockfile/node_modules/signal-exit/index.js
var require_signal_exit = __commonJS({
  "node_modules/proper-lockfile/node_modules/signal-exit/index.js"(exports, module) {
    var process3 = global.process;
    var processOk2 = function(process4) {
      return process4 && typeof process4 === "object" && typeof process4.removeListener === "function" && typeof process4.emit === "function" && typeof process4.reallyExit === "function" && typeof process4.listeners === "function" && typeof process4.kill === "function" && typeof process4.pid === "number" && typeof process4.on === "function";
    };
    if (!processOk2(process3)) {
      module.exports = function() {
        return function() {
        };
      };
    } else {
      assert = __require("assert");
      signals2 = require_signals();
      isWin = /^win/i.test(process3.platform);
      EE = __require("events");
      if (typeof EE !== "function") {
        EE = EE.EventEmitter;
      }
      if (process3.__signal_exit_emitter__) {
        emitter = process3.__signal_exit_emitter__;
      } else {
        emitter = process3.__signal_exit_emitter__ = new EE();
        emitter.count = 0;
        emitter.emitted = {};
      }
      if (!emitter.infinite) {
        emitter.setMaxListeners(Infinity);
        emitter.infinite = true;
      }
      module.exports = function(cb, opts) {
        if (!processOk2(global.process)) {
          return function() {
          };
        }
        assert.equal(typeof cb, "function", "a callback must be provided for exit handler");
        if (loaded === false) {
          load2();
        }
        var ev = "exit";
        if (opts && opts.alwaysLast) {
          ev = "afterexit";
        }
        var remove = function() {
          emitter.removeListener(ev, cb);
          if (emitter.listeners("exit").length === 0 && emitter.listeners("afterexit").length === 0) {
            unload2();
          }
        };
        emitter.on(ev, cb);
        return remove;
      };
      unload2 = function unload3() {
        if (!loaded || !processOk2(global.process)) {
          return;
        }
        loaded = false;
        signals2.forEach(function(sig) {
          try {
            process3.removeListener(sig, sigListeners[sig]);
          } catch (er) {
          }
        });
        process3.emit = originalProcessEmit;
        process3.reallyExit = originalProcessReallyExit;
        emitter.count -= 1;
      };
      module.exports.unload = unload2;
      emit = function emit2(event, code, signal) {
        if (emitter.emitted[event]) {
          return;
        }
        emitter.emitted[event] = true;
        emitter.emit(event, code, signal);
      };
      sigListeners = {};
      signals2.forEach(function(sig) {
        sigListeners[sig] = function listener() {
          if (!processOk2(global.process)) {
            return;
          }
          var listeners = process3.listeners(sig);
          if (listeners.length === emitter.count) {
            unload2();
            emit("exit", null, sig);
            emit("afterexit", null, sig);
            if (isWin && sig === "SIGHUP") {
              sig = "SIGINT";
            }
            process3.kill(process3.pid, sig);
          }
        };
      });
      module.exports.signals = function() {
        return signals2;
      };
      loaded = false;
      load2 = function load3() {
        if (loaded || !processOk2(global.process)) {
          return;
        }
        loaded = true;
        emitter.count += 1;
        signals2 = signals2.filter(function(sig) {
          try {
            process3.on(sig, sigListeners[sig]);
            return true;
          } catch (er) {
            return false;
          }
        });
        process3.emit = processEmit;
        process3.reallyExit = processReallyExit;
      };
      module.exports.load = load2;
      originalProcessReallyExit = process3.reallyExit;
      processReallyExit = function processReallyExit2(code) {
        if (!processOk2(global.process)) {
          return;
        }
        process3.exitCode = code || /* istanbul ignore next */
        0;
        emit("exit", process3.exitCode, null);
        emit("afterexit", process3.exitCode, null);
        originalProcessReallyExit.call(process3, process3.exitCode);
      };
      originalProcessEmit = process3.emit;
      processEmit = function processEmit2(ev, arg) {
        if (ev === "exit" && processOk2(global.process)) {
          if (arg !== void 0) {
            process3.exitCode = arg;
          }
          var ret = originalProcessEmit.apply(this, arguments);
          emit("exit", process3.exitCode, null);
          emit("afterexit", process3.exitCode, null);
          return ret;
        } else {
          return originalProcessEmit.apply(this, arguments);
        }
      };
    }
    var assert;
    var signals2;
    var isWin;
    var EE;
    var emitter;
    var unload2;
    var emit;
    var sigListeners;
    var loaded;
    var load2;
    var originalProcessReallyExit;
    var processReallyExit;
    var originalProcessEmit;
    var processEmit;
  }
});

// node_modules/proper-lockfile/lib/mtime-precision.js
var require_mtime_precision = __commonJS({
  "node_modules/proper-lockfile/lib/mtime-precision.js"(exports, module) {
    "use strict";
    var cacheSymbol = /* @__PURE__ */ Symbol();
    function probe(file, fs, callback) {
      const cachedPrecision = fs[cacheSymbol];
      if (cachedPrecision) {
        return fs.stat(file, (err, stat) => {
          if (err) {
            return callback(err);
          }
          callback(null, stat.mtime, cachedPrecision);
        });
      }
      const mtime = new Date(Math.ceil(Date.now() / 1e3) * 1e3 + 5);
      fs.utimes(file, mtime, mtime, (err) => {
        if (err) {
          return callback(err);
        }
        fs.stat(file, (err2, stat) => {
          if (err2) {
            return callback(err2);
          }
          const precision = stat.mtime.getTime() % 1e3 === 0 ? "s" : "ms";
          Object.defineProperty(fs, cacheSymbol, { value: precision });
          callback(null, stat.mtime, precision);
        });
      });
    }
    function getMtime(precision) {
      let now2 = Date.now();
      if (precision === "s") {
        now2 = Math.ceil(now2 / 1e3) * 1e3;
      }
      return new Date(now2);
    }
    module.exports.probe = probe;
    module.exports.getMtime = getMtime;
  }
});

// node_modules/proper-lockfile/lib/lockfile.js
var require_lockfile = __commonJS({
  "node_modules/proper-lockfile/lib/lockfile.js"(exports, module) {
    "use strict";
    var path = __require("path");
    var fs = __require("node:fs");
    var retry = require_retry2();
    var onExit2 = require_signal_exit();
    var mtimePrecision = require_mtime_precision();
    var locks = {};
    function getLockFile(file, options) {
      return options.lockfilePath || `${file}.lock`;
    }
    function resolveCanonicalPath(file, options, callback) {
      if (!options.realpath) {
        return callback(null, path.resolve(file));
      }
      options.fs.realpath(file, callback);
    }
    function acquireLock(file, options, callback) {
      const lockfilePath = getLockFile(file, options);
      options.fs.mkdir(lockfilePath, (err) => {
        if (!err) {
          return mtimePrecision.probe(lockfilePath, options.fs, (err2, mtime, mtimePrecision2) => {
            if (err2) {
              options.fs.rmdir(lockfilePath, () => {
              });
              return callback(err2);
            }
            callback(null, mtime, mtimePrecision2);
          });
        }
        if (err.code !== "EEXIST") {
          return callback(err);
        }
        if (options.stale <= 0) {
          return callback(Object.assign(new Error("Lock file is already being held"), { code: "ELOCKED", file }));
        }
        options.fs.stat(lockfilePath, (err2, stat) => {
          if (err2) {
            if (err2.code === "ENOENT") {
              return acquireLock(file, { ...options, stale: 0 }, callback);
            }
            return callback(err2);
          }
          if (!isLockStale(stat, options)) {
            return callback(Object.assign(new Error("Lock file is already being held"), { code: "ELOCKED", file }));
          }
          removeLock(file, options, (err3) => {
            if (err3) {
              return callback(err3);
            }
            acquireLock(file, { ...options, stale: 0 }, callback);
          });
        });
      });
    }
    function isLockStale(stat, options) {
      return stat.mtime.getTime() < Date.now() - options.stale;
    }
    function removeLock(file, options, callback) {
      options.fs.rmdir(getLockFile(file, options), (err) => {
        if (err && err.code !== "ENOENT") {
          return callback(err);
        }
        callback();
      });
    }
    function updateLock(file, options) {
      const lock2 = locks[file];
      if (lock2.updateTimeout) {
        return;
      }
      lock2.updateDelay = lock2.updateDelay || options.update;
      lock2.updateTimeout = setTimeout(() => {
        lock2.updateTimeout = null;
        options.fs.stat(lock2.lockfilePath, (err, stat) => {
          const isOverThreshold = lock2.lastUpdate + options.stale < Date.now();
          if (err) {
            if (err.code === "ENOENT" || isOverThreshold) {
              return setLockAsCompromised(file, lock2, Object.assign(err, { code: "ECOMPROMISED" }));
            }
            lock2.updateDelay = 1e3;
            return updateLock(file, options);
          }
          const isMtimeOurs = lock2.mtime.getTime() === stat.mtime.getTime();
          if (!isMtimeOurs) {
            return setLockAsCompromised(
              file,
              lock2,
              Object.assign(
                new Error("Unable to update lock within the stale threshold"),
                { code: "ECOMPROMISED" }
              )
            );
          }
          const mtime = mtimePrecision.getMtime(lock2.mtimePrecision);
          options.fs.utimes(lock2.lockfilePath, mtime, mtime, (err2) => {
            const isOverThreshold2 = lock2.lastUpdate + options.stale < Date.now();
            if (lock2.released) {
              return;
            }
            if (err2) {
              if (err2.code === "ENOENT" || isOverThreshold2) {
                return setLockAsCompromised(file, lock2, Object.assign(err2, { code: "ECOMPROMISED" }));
              }
              lock2.updateDelay = 1e3;
              return updateLock(file, options);
            }
            lock2.mtime = mtime;
            lock2.lastUpdate = Date.now();
            lock2.updateDelay = null;
            updateLock(file, options);
          });
        });
      }, lock2.updateDelay);
      if (lock2.updateTimeout.unref) {
        lock2.updateTimeout.unref();
      }
    }
    function setLockAsCompromised(file, lock2, err) {
      lock2.released = true;
      if (lock2.updateTimeout) {
        clearTimeout(lock2.updateTimeout);
      }
      if (locks[file] === lock2) {
        delete locks[file];
      }
      lock2.options.onCompromised(err);
    }
    function lock(file, options, callback) {
      options = {
        stale: 1e4,
        update: null,
        realpath: true,
        retries: 0,
        fs,
        onCompromised: (err) => {
          throw err;
        },
        ...options
      };
      options.retries = options.retries || 0;
      options.retries = typeof options.retries === "number" ? { retries: options.retries } : options.retries;
      options.stale = Math.max(options.stale || 0, 2e3);
      options.update = options.update == null ? options.stale / 2 : options.update || 0;
      options.update = Math.max(Math.min(options.update, options.stale / 2), 1e3);
      resolveCanonicalPath(file, options, (err, file2) => {
        if (err) {
          return callback(err);
        }
        const operation = retry.operation(options.retries);
        operation.attempt(() => {
          acquireLock(file2, options, (err2, mtime, mtimePrecision2) => {
            if (operation.retry(err2)) {
              return;
            }
            if (err2) {
              return callback(operation.mainError());
            }
            const lock2 = locks[file2] = {
              lockfilePath: getLockFile(file2, options),
              mtime,
              mtimePrecision: mtimePrecision2,
              options,
              lastUpdate: Date.now()
            };
            updateLock(file2, options);
            callback(null, (releasedCallback) => {
              if (lock2.released) {
                return releasedCallback && releasedCallback(Object.assign(new Error("Lock is already released"), { code: "ERELEASED" }));
              }
              unlock(file2, { ...options, realpath: false }, releasedCallback);
            });
          });
        });
      });
    }
    function unlock(file, options, callback) {
      options = {
        fs,
        realpath: true,
        ...options
      };
      resolveCanonicalPath(file, options, (err, file2) => {
        if (err) {
          return callback(err);
        }
        const lock2 = locks[file2];
        if (!lock2) {
          return callback(Object.assign(new Error("Lock is not acquired/owned by you"), { code: "ENOTACQUIRED" }));
        }
        lock2.updateTimeout && clearTimeout(lock2.updateTimeout);
        lock2.released = true;
        delete locks[file2];
        removeLock(file2, options, callback);
      });
    }
    function check2(file, options, callback) {
      options = {
        stale: 1e4,
        realpath: true,
        fs,
        ...options
      };
      options.stale = Math.max(options.stale || 0, 2e3);
      resolveCanonicalPath(file, options, (err, file2) => {
        if (err) {
          return callback(err);
        }
        options.fs.stat(getLockFile(file2, options), (err2, stat) => {
          if (err2) {
            return err2.code === "ENOENT" ? callback(null, false) : callback(err2);
          }
          return callback(null, !isLockStale(stat, options));
        });
      });
    }
    function getLocks() {
      return locks;
    }
    onExit2(() => {
      for (const file in locks) {
        const options = locks[file].options;
        try {
          options.fs.rmdirSync(getLockFile(file, options));
        } catch (e) {
        }
      }
    });
    module.exports.lock = lock;
    module.exports.unlock = unlock;
    module.exports.check = check2;
    module.exports.getLocks = getLocks;
  }
});

// node_modules/proper-lockfile/lib/adapter.js
var require_adapter = __commonJS({
  "node_modules/proper-lockfile/lib/adapter.js"(exports, module) {
    "use strict";
    var fs = __require("node:fs");
    function createSyncFs(fs2) {
      const methods = ["mkdir", "realpath", "stat", "rmdir", "utimes"];
      const newFs = { ...fs2 };
      methods.forEach((method) => {
        newFs[method] = (...args) => {
          const callback = args.pop();
          let ret;
          try {
            ret = fs2[`${method}Sync`](...args);
          } catch (err) {
            return callback(err);
          }
          callback(null, ret);
        };
      });
      return newFs;
    }
    function toPromise(method) {
      return (...args) => new Promise((resolve3, reject) => {
        args.push((err, result) => {
          if (err) {
            reject(err);
          } else {
            resolve3(result);
          }
        });
        method(...args);
      });
    }
    function toSync(method) {
      return (...args) => {
        let err;
        let result;
        args.push((_err, _result) => {
          err = _err;
          result = _result;
        });
        method(...args);
        if (err) {
          throw err;
        }
        return result;
      };
    }
    function toSyncOptions(options) {
      options = { ...options };
      options.fs = createSyncFs(options.fs || fs);
      if (typeof options.retries === "number" && options.retries > 0 || options.retries && typeof options.retries.retries === "number" && options.retries.retries > 0) {
        throw Object.assign(new Error("Cannot use retries with the sync api"), { code: "ESYNC" });
      }
      return options;
    }
    module.exports = {
      toPromise,
      toSync,
      toSyncOptions
    };
  }
});

// node_modules/proper-lockfile/index.js
var require_proper_lockfile = __commonJS({
  "node_modules/proper-lockfile/index.js"(exports, module) {
    "use strict";
    var lockfile2 = require_lockfile();
    var { toPromise, toSync, toSyncOptions } = require_adapter();
    async function lock(file, options) {
      const release = await toPromise(lockfile2.lock)(file, options);
      return toPromise(release);
    }
    function lockSync(file, options) {
      const release = toSync(lockfile2.lock)(file, toSyncOptions(options));
      return toSync(release);
    }
    function unlock(file, options) {
      return toPromise(lockfile2.unlock)(file, options);
    }
    function unlockSync(file, options) {
      return toSync(lockfile2.unlock)(file, toSyncOptions(options));
    }
    function check2(file, options) {
      return toPromise(lockfile2.check)(file, options);
    }
    function checkSync(file, options) {
      return toSync(lockfile2.check)(file, toSyncOptions(options));
    }
    module.exports = lock;
    module.exports.lock = lock;
    module.exports.unlock = unlock;
    module.exports.lockSync = lockSync;
    module.exports.unlockSync = unlockSync;
    module.exports.check = check2;
    module.exports.checkSync = checkSync;
  }
});

// node_modules/signal-exit/dist/cjs/signals.js
var require_signals2 = __commonJS({
  "node_modules/signal-exit/dist/cjs/signals.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.signals = void 0;
    exports.signals = [];
    exports.signals.push("SIGHUP", "SIGINT", "SIGTERM");
    if (process.platform !== "win32") {
      exports.signals.push(
        "SIGALRM",
        "SIGABRT",
        "SIGVTALRM",
        "SIGXCPU",
        "SIGXFSZ",
        "SIGUSR2",
        "SIGTRAP",
        "SIGSYS",
        "SIGQUIT",
        "SIGIOT"
        // should detect profiler and enable/disable accordingly.
        // see #21
        // 'SIGPROF'
      );
    }
    if (process.platform === "linux") {
      exports.signals.push("SIGIO", "SIGPOLL", "SIGPWR", "SIGSTKFLT");
    }
  }
});

// node_modules/signal-exit/dist/cjs/index.js
var require_cjs = __commonJS({
  "node_modules/signal-exit/dist/cjs/index.js"(exports) {
    "use strict";
    var _a;
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.unload = exports.load = exports.onExit = exports.signals = void 0;
    var signals_js_1 = require_signals2();
    Object.defineProperty(exports, "signals", { enumerable: true, get: function() {
      return signals_js_1.signals;
    } });
    var processOk2 = (process4) => !!process4 && typeof process4 === "object" && typeof process4.removeListener === "function" && typeof process4.emit === "function" && typeof process4.reallyExit === "function" && typeof process4.listeners === "function" && typeof process4.kill === "function" && typeof process4.pid === "number" && typeof process4.on === "function";
    var kExitEmitter2 = /* @__PURE__ */ Symbol.for("signal-exit emitter");
    var global3 = globalThis;
    var ObjectDefineProperty2 = Object.defineProperty.bind(Object);
    var Emitter2 = class {
      emitted = {
        afterExit: false,
        exit: false
      };
      listeners = {
        afterExit: [],
        exit: []
      };
      count = 0;
      id = Math.random();
      constructor() {
        if (global3[kExitEmitter2]) {
          return global3[kExitEmitter2];
        }
        ObjectDefineProperty2(global3, kExitEmitter2, {
          value: this,
          writable: false,
          enumerable: false,
          configurable: false
        });
      }
      on(ev, fn) {
        this.listeners[ev].push(fn);
      }
      removeListener(ev, fn) {
        const list = this.listeners[ev];
        const i = list.indexOf(fn);
        if (i === -1) {
          return;
        }
        if (i === 0 && list.length === 1) {
          list.length = 0;
        } else {
          list.splice(i, 1);
        }
      }
      emit(ev, code, signal) {
        if (this.emitted[ev]) {
          return false;
        }
        this.emitted[ev] = true;
        let ret = false;
        for (const fn of this.listeners[ev]) {
          ret = fn(code, signal) === true || ret;
        }
        if (ev === "exit") {
          ret = this.emit("afterExit", code, signal) || ret;
        }
        return ret;
      }
    };
    var SignalExitBase2 = class {
    };
    var signalExitWrap2 = (handler) => {
      return {
        onExit(cb, opts) {
          return handler.onExit(cb, opts);
        },
        load() {
          return handler.load();
        },
        unload() {
          return handler.unload();
        }
      };
    };
    var SignalExitFallback2 = class extends SignalExitBase2 {
      onExit() {
        return () => {
        };
      }
      load() {
      }
      unload() {
      }
    };
    var SignalExit2 = class extends SignalExitBase2 {
      // "SIGHUP" throws an `ENOSYS` error on Windows,
      // so use a supported signal instead
      /* c8 ignore start */
      #hupSig = process3.platform === "win32" ? "SIGINT" : "SIGHUP";
      /* c8 ignore stop */
      #emitter = new Emitter2();
      #process;
      #originalProcessEmit;
      #originalProcessReallyExit;
      #sigListeners = {};
      #loaded = false;
      constructor(process4) {
        super();
        this.#process = process4;
        this.#sigListeners = {};
        for (const sig of signals_js_1.signals) {
          this.#sigListeners[sig] = () => {
            const listeners = this.#process.listeners(sig);
            let { count } = this.#emitter;
            const p = process4;
            if (typeof p.__signal_exit_emitter__ === "object" && typeof p.__signal_exit_emitter__.count === "number") {
              count += p.__signal_exit_emitter__.count;
            }
            if (listeners.length === count) {
              this.unload();
              const ret = this.#emitter.emit("exit", null, sig);
              const s = sig === "SIGHUP" ? this.#hupSig : sig;
              if (!ret)
                process4.kill(process4.pid, s);
            }
          };
        }
        this.#originalProcessReallyExit = process4.reallyExit;
        this.#originalProcessEmit = process4.emit;
      }
      onExit(cb, opts) {
        if (!processOk2(this.#process)) {
          return () => {
          };
        }
        if (this.#loaded === false) {
          this.load();
        }
        const ev = opts?.alwaysLast ? "afterExit" : "exit";
        this.#emitter.on(ev, cb);
        return () => {
          this.#emitter.removeListener(ev, cb);
          if (this.#emitter.listeners["exit"].length === 0 && this.#emitter.listeners["afterExit"].length === 0) {
            this.unload();
          }
        };
      }
      load() {
        if (this.#loaded) {
          return;
        }
        this.#loaded = true;
        this.#emitter.count += 1;
        for (const sig of signals_js_1.signals) {
          try {
            const fn = this.#sigListeners[sig];
            if (fn)
              this.#process.on(sig, fn);
          } catch (_) {
          }
        }
        this.#process.emit = (ev, ...a) => {
          return this.#processEmit(ev, ...a);
        };
        this.#process.reallyExit = (code) => {
          return this.#processReallyExit(code);
        };
      }
      unload() {
        if (!this.#loaded) {
          return;
        }
        this.#loaded = false;
        signals_js_1.signals.forEach((sig) => {
          const listener = this.#sigListeners[sig];
          if (!listener) {
            throw new Error("Listener not defined for signal: " + sig);
          }
          try {
            this.#process.removeListener(sig, listener);
          } catch (_) {
          }
        });
        this.#process.emit = this.#originalProcessEmit;
        this.#process.reallyExit = this.#originalProcessReallyExit;
        this.#emitter.count -= 1;
      }
      #processReallyExit(code) {
        if (!processOk2(this.#process)) {
          return 0;
        }
        this.#process.exitCode = code || 0;
        this.#emitter.emit("exit", this.#process.exitCode, null);
        return this.#originalProcessReallyExit.call(this.#process, this.#process.exitCode);
      }
      #processEmit(ev, ...args) {
        const og = this.#originalProcessEmit;
        if (ev === "exit" && processOk2(this.#process)) {
          if (typeof args[0] === "number") {
            this.#process.exitCode = args[0];
          }
          const ret = og.call(this.#process, ev, ...args);
          this.#emitter.emit("exit", this.#process.exitCode, null);
          return ret;
        } else {
          return og.call(this.#process, ev, ...args);
        }
      }
    };
    var process3 = globalThis.process;
    _a = signalExitWrap2(processOk2(process3) ? new SignalExit2(process3) : new SignalExitFallback2()), /**
     * Called when the process is exiting, whether via signal, explicit
     * exit, or running out of stuff to do.
     *
     * If the global process object is not suitable for instrumentation,
     * then this will be a no-op.
     *
     * Returns a function that may be used to unload signal-exit.
     */
    exports.onExit = _a.onExit, /**
     * Load the listeners.  Likely you never need to call this, unless
     * doing a rather deep integration with signal-exit functionality.
     * Mostly exposed for the benefit of testing.
     *
     * @internal
     */
    exports.load = _a.load, /**
     * Unload the listeners.  Likely you never need to call this, unless
     * doing a rather deep integration with signal-exit functionality.
     * Mostly exposed for the benefit of testing.
     *
     * @internal
     */
    exports.unload = _a.unload;
  }
});

// node_modules/write-file-atomic/lib/index.js
var require_lib = __commonJS({
  "node_modules/write-file-atomic/lib/index.js"(exports, module) {
    "use strict";
    module.exports = writeFile;
    module.exports.sync = writeFileSync2;
    module.exports._getTmpname = getTmpname;
    module.exports._cleanupOnExit = cleanupOnExit;
    var fs = __require("fs");
    var crypto = __require("node:crypto");
    var { onExit: onExit2 } = require_cjs();
    var path = __require("path");
    var { promisify } = __require("util");
    var activeFiles = {};
    var threadId = (function getId() {
      try {
        const workerThreads = __require("worker_threads");
        return workerThreads.threadId;
      } catch (e) {
        return 0;
      }
    })();
    var invocations = 0;
    function getTmpname(filename) {
      return filename + "." + crypto.createHash("sha1").update(__filename).update(String(process.pid)).update(String(threadId)).update(String(++invocations)).digest().readUInt32BE(0);
    }
    function cleanupOnExit(tmpfile) {
      return () => {
        try {
          fs.unlinkSync(typeof tmpfile === "function" ? tmpfile() : tmpfile);
        } catch {
        }
      };
    }
    function serializeActiveFile(absoluteName) {
      return new Promise((resolve3) => {
        if (!activeFiles[absoluteName]) {
          activeFiles[absoluteName] = [];
        }
        activeFiles[absoluteName].push(resolve3);
        if (activeFiles[absoluteName].length === 1) {
          resolve3();
        }
      });
    }
    function isChownErrOk(err) {
      if (err.code === "ENOSYS") {
        return true;
      }
      const nonroot = !process.getuid || process.getuid() !== 0;
      if (nonroot) {
        if (err.code === "EINVAL" || err.code === "EPERM") {
          return true;
        }
      }
      return false;
    }
    async function writeFileAsync(filename, data, options = {}) {
      if (typeof options === "string") {
        options = { encoding: options };
      }
      let fd;
      let tmpfile;
      const removeOnExitHandler = onExit2(cleanupOnExit(() => tmpfile));
      const absoluteName = path.resolve(filename);
      try {
        await serializeActiveFile(absoluteName);
        const truename = await promisify(fs.realpath)(filename).catch(() => filename);
        tmpfile = getTmpname(truename);
        if (!options.mode || !options.chown) {
          const stats = await promisify(fs.stat)(truename).catch(() => {
          });
          if (stats) {
            if (options.mode == null) {
              options.mode = stats.mode;
            }
            if (options.chown == null && process.getuid) {
              options.chown = { uid: stats.uid, gid: stats.gid };
            }
          }
        }
        fd = await promisify(fs.open)(tmpfile, "w", options.mode);
        if (options.tmpfileCreated) {
          await options.tmpfileCreated(tmpfile);
        }
        if (ArrayBuffer.isView(data)) {
          await promisify(fs.write)(fd, data, 0, data.length, 0);
        } else if (data != null) {
          await promisify(fs.write)(fd, String(data), 0, String(options.encoding || "utf8"));
        }
        if (options.fsync !== false) {
          await promisify(fs.fsync)(fd);
        }
        await promisify(fs.close)(fd);
        fd = null;
        if (options.chown) {
          await promisify(fs.chown)(tmpfile, options.chown.uid, options.chown.gid).catch((err) => {
            if (!isChownErrOk(err)) {
              throw err;
            }
          });
        }
        if (options.mode) {
          await promisify(fs.chmod)(tmpfile, options.mode).catch((err) => {
            if (!isChownErrOk(err)) {
              throw err;
            }
          });
        }
        await promisify(fs.rename)(tmpfile, truename);
      } finally {
        if (fd) {
          await promisify(fs.close)(fd).catch(
            /* istanbul ignore next */
            () => {
            }
          );
        }
        removeOnExitHandler();
        await promisify(fs.unlink)(tmpfile).catch(() => {
        });
        activeFiles[absoluteName].shift();
        if (activeFiles[absoluteName].length > 0) {
          activeFiles[absoluteName][0]();
        } else {
          delete activeFiles[absoluteName];
        }
      }
    }
    async function writeFile(filename, data, options, callback) {
      if (options instanceof Function) {
        callback = options;
        options = {};
      }
      const promise = writeFileAsync(filename, data, options);
      if (callback) {
        try {
          const result = await promise;
          return callback(result);
        } catch (err) {
          return callback(err);
        }
      }
      return promise;
    }
    function writeFileSync2(filename, data, options) {
      if (typeof options === "string") {
        options = { encoding: options };
      } else if (!options) {
        options = {};
      }
      try {
        filename = fs.realpathSync(filename);
      } catch (ex) {
      }
      const tmpfile = getTmpname(filename);
      if (!options.mode || !options.chown) {
        try {
          const stats = fs.statSync(filename);
          options = Object.assign({}, options);
          if (!options.mode) {
            options.mode = stats.mode;
          }
          if (!options.chown && process.getuid) {
            options.chown = { uid: stats.uid, gid: stats.gid };
          }
        } catch (ex) {
        }
      }
      let fd;
      const cleanup = cleanupOnExit(tmpfile);
      const removeOnExitHandler = onExit2(cleanup);
      let threw = true;
      try {
        fd = fs.openSync(tmpfile, "w", options.mode || 438);
        if (options.tmpfileCreated) {
          options.tmpfileCreated(tmpfile);
        }
        if (ArrayBuffer.isView(data)) {
          fs.writeSync(fd, data, 0, data.length, 0);
        } else if (data != null) {
          fs.writeSync(fd, String(data), 0, String(options.encoding || "utf8"));
        }
        if (options.fsync !== false) {
          fs.fsyncSync(fd);
        }
        fs.closeSync(fd);
        fd = null;
        if (options.chown) {
          try {
            fs.chownSync(tmpfile, options.chown.uid, options.chown.gid);
          } catch (err) {
            if (!isChownErrOk(err)) {
              throw err;
            }
          }
        }
        if (options.mode) {
          try {
            fs.chmodSync(tmpfile, options.mode);
          } catch (err) {
            if (!isChownErrOk(err)) {
              throw err;
            }
          }
        }
        fs.renameSync(tmpfile, filename);
        threw = false;
      } finally {
        if (fd) {
          try {
            fs.closeSync(fd);
          } catch (ex) {
          }
        }
        removeOnExitHandler();
        if (threw) {
          cleanup();
        }
      }
    }
  }
});

// src/errors.ts
var FreshtreeError = class extends Error {
  name = "FreshtreeError";
  code;
  next;
  constructor(code, message, next = []) {
    super(message);
    this.code = code;
    this.next = next;
  }
};
function toFreshtreeError(error) {
  if (error instanceof FreshtreeError) return error;
  return new FreshtreeError(systemCode(error) ? "system" : "internal", messageOf(error));
}
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
function systemCode(error) {
  const code = error?.code;
  return typeof code === "string" && /^E[A-Z0-9]+$/.test(code) ? code : void 0;
}

// src/support/clock.ts
function now() {
  return { wall: Date.now(), steady: Number(process.hrtime.bigint() / 1000n) / 1e3 };
}
function isSince(moment, start) {
  const end = now();
  return moment.steady > start.steady && moment.steady <= end.steady && moment.wall >= start.wall && moment.wall <= end.wall;
}
function isWithin(moment, seconds) {
  const { wall, steady } = now();
  return isSince(moment, { wall: wall - seconds * 1e3, steady: steady - seconds * 1e3 });
}

// src/support/text.ts
var UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;
function printable(text2) {
  return text2.replace(UNPRINTABLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
function plural(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
function listSome(names, most = 5) {
  const shown = names.slice(0, most).join(", ");
  return names.length > most ? `${shown}, \u2026 (${names.length} in all)` : shown;
}
function lines(text2) {
  return text2.split("\n").filter(Boolean);
}
function fields(text2) {
  return text2.split("\0").filter(Boolean);
}

// src/git/run.ts
import { spawn } from "node:child_process";

// src/support/commands.ts
import { existsSync } from "node:fs";
import { delimiter, join as join2 } from "node:path";

// src/support/package.ts
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
var packageRoot = dirname(dirname(fileURLToPath(import.meta.url)));
var executable = join(packageRoot, "dist", "freshtree");

// src/support/commands.ts
function gitCommand(folder, ...args) {
  return shellCommand("git", "-C", folder, ...args);
}
function freshtreeCommand(folder, ...args) {
  return `${shellCommand(ownName(), ...args)} -C ${quote(folder)}`;
}
function shellCommand(...words) {
  return words.map(quote).join(" ");
}
function quote(word) {
  if (/^[\w@%+:,./-][\w@%+=:,./-]*$/.test(word)) return word;
  if (word.search(UNPRINTABLE) < 0) return singleQuote(word);
  const format2 = word.replace(/[\\%]|^-/g, octal).replace(UNPRINTABLE, octal);
  return `"$(printf ${singleQuote(format2)})"`;
}
function ownName() {
  const folders = (process.env.PATH ?? "").split(delimiter).filter((folder) => !/node_modules.\.bin.?$/.test(folder));
  return folders.some((folder) => folder && existsSync(join2(folder, "freshtree"))) ? "freshtree" : executable;
}
function singleQuote(word) {
  return `'${word.replaceAll("'", `'\\''`)}'`;
}
function octal(character) {
  return [...Buffer.from(character)].map((byte) => `\\${byte.toString(8).padStart(3, "0")}`).join("");
}

// src/git/messages.ts
var LONGEST_SUMMARY = 400;
var PROGRESS = /^(remote: )?[A-Z][a-z]+( [a-z]+)*: +\d+(%|,| *$)/;
var CHATTER = /^(hint:|From |remote: Total |Preparing worktree|Updating \w+\.\.|Aborting|Please |and the repos| [*+=-] )/;
function summarize(stderr) {
  const said = outputLines(stderr).filter((line) => !PROGRESS.test(line) && !CHATTER.test(line));
  const text2 = said.map((line) => redact(line.trim().replace(/^(fatal|error): /, ""))).join(" ");
  return printable(text2.length > LONGEST_SUMMARY ? `\u2026${text2.slice(-LONGEST_SUMMARY)}` : text2);
}
function progressLines(output) {
  return outputLines(output).filter((line) => PROGRESS.test(line)).map((line) => printable(redact(line.trimEnd())));
}
function classifyFetchFailure(stderr) {
  const own = outputLines(stderr).filter((line) => !line.startsWith("remote:")).join("\n");
  if (/^fatal: couldn't find remote ref/im.test(own)) return "base-missing";
  if (/authentication failed|could not read (username|password)|unable to get password|permission denied \(|host key verification failed|returned error: 40[13]/i.test(
    own
  )) {
    return "auth";
  }
  if (/could(n't| not) (resolve|connect)|(failed|unable) to (connect|look up)|connection (refused|reset|closed|timed out)|network is unreachable|no route to host|operation timed out|empty reply|does not appear to be a git repo|returned error: 50[234]/i.test(
    own
  )) {
    return "unreachable";
  }
  return "fetch-failed";
}
function outputLines(output) {
  return output.split(/[\r\n]+/).filter((line) => line.trim());
}
function redact(line) {
  return line.replace(/:\/\/[^\s/]*@/g, "://").replace(/([?&][\w-]+=)[^\s&'"]+/g, "$1***").replace(/\b(authorization: *\w+|bearer|basic) +[\w+/=.~-]{8,}/gi, "$1 ***");
}

// src/git/run.ts
var REPOSITORY_VARIABLES = [
  "GIT_ALTERNATE_OBJECT_DIRECTORIES",
  "GIT_COMMON_DIR",
  "GIT_CONFIG",
  "GIT_DIR",
  "GIT_GRAFT_FILE",
  "GIT_IMPLICIT_WORK_TREE",
  "GIT_INDEX_FILE",
  "GIT_INTERNAL_SUPER_PREFIX",
  "GIT_OBJECT_DIRECTORY",
  "GIT_PREFIX",
  "GIT_SHALLOW_FILE",
  "GIT_WORK_TREE"
];
async function git(folder, args, options = {}) {
  const result = await tryGit(folder, args, options);
  if (result.code === 0) return result.stdout;
  throw gitFailure(folder, args, result);
}
function tryGit(folder, args, options = {}) {
  return new Promise((resolve3, reject) => {
    const child = startGit(folder, args, [options.input === void 0 ? "ignore" : "pipe", "pipe", "pipe"], options);
    const stdout = [];
    const stderr = [];
    child.stdout?.on("data", (chunk) => stdout.push(chunk));
    child.stderr?.on("data", (chunk) => stderr.push(chunk));
    child.stdin?.on("error", () => {
    }).end(options.input);
    child.on("error", (error) => reject(startFailure(error)));
    child.on(
      "close",
      (code) => resolve3({ code, stdout: Buffer.concat(stdout).toString(), stderr: Buffer.concat(stderr).toString() })
    );
  });
}
function startGit(folder, args, stdio, options = {}) {
  return spawn("git", ["-C", folder, ...args], {
    stdio,
    env: gitEnvironment(options),
    detached: options.detached,
    timeout: options.timeoutMs,
    windowsHide: true
  });
}
function gitFailure(folder, args, result) {
  const cause = summarize(result.stderr) || (result.code === null ? "it was killed" : `exit code ${result.code}`);
  const name = args.find((arg) => !arg.startsWith("-"));
  return new FreshtreeError("git-failed", `git ${name} failed in ${folder}: ${cause}`, [gitCommand(folder, "status")]);
}
function startFailure(error) {
  if (systemCode(error) !== "ENOENT") return error;
  return new FreshtreeError("git-missing", "git was not found on the PATH. Install git 2.39 or later.");
}
function unboundEnvironment() {
  const env = { ...process.env };
  for (const name of REPOSITORY_VARIABLES) delete env[name];
  return env;
}
function gitEnvironment({ config = {}, env: extra }) {
  const env = Object.assign(unboundEnvironment(), {
    // Failures are told apart by their English words. LC_ALL would also change the encoding for the user's hooks.
    LANGUAGE: "en",
    // Nobody is there to answer a prompt, also when a partial clone fetches on demand.
    GIT_TERMINAL_PROMPT: "0",
    GCM_INTERACTIVE: "never",
    ...extra
  });
  env.SSH_ASKPASS_REQUIRE ??= "never";
  for (const [key, value] of Object.entries(config)) addConfig(env, key, value);
  return env;
}
function addConfig(env, key, value) {
  const index = Number(env.GIT_CONFIG_COUNT ?? 0);
  env[`GIT_CONFIG_KEY_${index}`] = key;
  env[`GIT_CONFIG_VALUE_${index}`] = value;
  env.GIT_CONFIG_COUNT = String(index + 1);
}

// src/git/config.ts
async function readConfig(folder, file) {
  const output = await git(folder, ["config", ...file ? ["--file", file, "--no-includes"] : [], "--list", "-z"]);
  return new Map(
    fields(output).map((entry) => {
      const end = entry.indexOf("\n");
      return end < 0 ? [entry, "true"] : [entry.slice(0, end), entry.slice(end + 1)];
    })
  );
}
function subsections(config, section, variable) {
  const [start, end] = [`${section}.`, `.${variable}`];
  return [...config.keys()].filter((key) => key.startsWith(start) && key.endsWith(end)).map((key) => key.slice(start.length, -end.length)).filter(Boolean);
}
function remoteNames(config) {
  return subsections(config, "remote", "url");
}
function trackedBranch(config, branch) {
  const remote = config.get(`branch.${branch}.remote`);
  const merge = config.get(`branch.${branch}.merge`);
  if (!remote || !merge || !config.has(`remote.${remote}.url`)) return null;
  return { remote, branch: merge.replace(/^refs\/heads\//, "") };
}

// src/git/refs.ts
function branchRef(branch) {
  return `refs/heads/${branch}`;
}
function branchOf(ref) {
  return ref.startsWith("refs/heads/") ? ref.slice("refs/heads/".length) : null;
}
function trackingRef({ remote, branch }) {
  return `refs/remotes/${remote}/${branch}`;
}
function isSha(text2) {
  return /^([0-9a-f]{40}|[0-9a-f]{64})$/.test(text2);
}
function isBranchName(name) {
  return !/^$|^-|^HEAD$|^@$|[\x00-\x20\x7f~^:?*[\\]|\.\.|@\{|(^|\/)[./]|[./]$|\.lock(\/|$)/.test(name);
}
async function readRefs(folder, names) {
  const output = await git(folder, ["for-each-ref", "--format=%(refname) %(objectname)", ...names]);
  return new Map(lines(output).map((line) => line.split(" ")));
}
async function readRef(folder, name) {
  return (await readRefs(folder, [name])).get(name) ?? null;
}
async function resolveCommit(folder, revision) {
  const { stdout } = await tryGit(folder, ["rev-parse", "-q", "--verify", "--end-of-options", `${revision}^{commit}`]);
  return isSha(stdout.trim()) ? stdout.trim() : null;
}
async function fullRefName(folder, name) {
  const { stdout } = await tryGit(folder, [
    "rev-parse",
    "-q",
    "--verify",
    "--symbolic-full-name",
    "--end-of-options",
    name
  ]);
  return stdout.startsWith("refs/") ? stdout.trim() : null;
}
async function headBranch(folder) {
  return branchOf(await readSymbolicRef(folder, "HEAD"));
}
async function clonedDefaultBranch(folder, remote) {
  const prefix = trackingRef({ remote, branch: "" });
  const target = await readSymbolicRef(folder, `${prefix}HEAD`);
  return target.startsWith(prefix) ? target.slice(prefix.length) : null;
}
async function readReflog(folder, ref) {
  const format2 = ["--no-show-signature", "--date=unix", "--format=%H %gd %gs"];
  const { stdout } = await tryGit(folder, ["log", "--walk-reflogs", ...format2, ref, "--"]);
  return lines(stdout).flatMap((line) => {
    const [, sha, seconds, message = ""] = /^(\w+) [^ ]*@\{(\d+)\} ?(.*)$/s.exec(line) ?? [];
    return sha ? [{ sha, seconds: Number(seconds), message }] : [];
  });
}
async function formerValues(folder, ref) {
  const logged = lines((await tryGit(folder, ["rev-list", "--walk-reflogs", "-n", "200", ref, "--"])).stdout);
  return logged.length > 0 ? [...new Set(logged), `${ref}@{1980-01-01}`] : [];
}
function createBranch(folder, branch, sha, source) {
  return tryGit(
    folder,
    ["update-ref", "--create-reflog", "-m", `branch: Created from ${source}`, branchRef(branch), sha, ""],
    { detached: true }
  );
}
async function deleteBranchAt(folder, branch, sha) {
  return (await tryGit(folder, ["update-ref", "-d", branchRef(branch), sha], { detached: true })).code === 0;
}
async function readSymbolicRef(folder, name) {
  return (await tryGit(folder, ["symbolic-ref", "-q", name])).stdout.trim();
}

// src/freshness/base.ts
function baseName(base) {
  if (base.kind === "remote") return `${base.remote}/${base.branch ?? "HEAD"}`;
  return base.kind === "local" ? base.branch : base.name;
}
function baseArgument(base) {
  if (base.kind === "remote") return baseName(base);
  return base.kind === "local" ? branchRef(base.branch) : base.sha;
}
function baseRef(base) {
  if (base.kind === "remote") return trackingRef({ remote: base.remote, branch: base.branch ?? "HEAD" });
  return base.kind === "local" ? branchRef(base.branch) : null;
}
async function parseBase(session, text2) {
  const { config, tree, commonDir } = session.repository;
  if (text2 === "HEAD" && tree?.branch) return { kind: "local", branch: tree.branch };
  if (text2 === "HEAD" || isSha(text2) || text2.startsWith("refs/tags/") || !isBranchName(text2)) {
    return requireCommit(session, text2);
  }
  const local = branchOf(text2);
  if (local) return { kind: "local", branch: local };
  const remotes = remoteNames(config);
  const name = text2.replace(/^refs\/remotes\//, "");
  const [named] = remotes.filter((remote) => name.startsWith(`${remote}/`)).sort((a, b) => b.length - a.length);
  if (named) {
    const branch = name.slice(named.length + 1);
    return { kind: "remote", remote: named, branch: branch === "HEAD" ? null : branch };
  }
  if (remotes.length > 0) return { kind: "remote", remote: await chooseRemote(session, text2), branch: text2 };
  return await readRef(commonDir, branchRef(text2)) ? { kind: "local", branch: text2 } : requireCommit(session, text2);
}
async function defaultBase(session) {
  const { config, commonDir, tree } = session.repository;
  if (remoteNames(config).length > 0)
    return { kind: "remote", remote: await chooseRemote(session, null), branch: null };
  const usual = ["main", "master", config.get("init.defaultbranch") ?? "main"];
  const present = await readRefs(commonDir, usual.map(branchRef));
  const branch = usual.find((name) => present.has(branchRef(name)));
  return { kind: "local", branch: branch ?? await headBranch(commonDir) ?? tree?.branch ?? "main" };
}
async function findCommit({ repository }, name) {
  const sha = await resolveCommit(repository.tree?.path ?? repository.commonDir, name);
  return sha ? { kind: "commit", name: name.replace(/^refs\/tags\//, ""), sha } : null;
}
function forkNote({ repository, settings }, base) {
  const remotes = remoteNames(repository.config);
  if (base.kind !== "remote" || settings.remote || !remotes.includes("upstream")) return null;
  const other = base.remote === "upstream" ? remotes.find((remote) => remote !== "upstream") : "upstream";
  if (!other) return null;
  const change = gitCommand(repository.root, "config", "freshtree.remote", other);
  return `This looks like a fork, and ${base.remote} is followed. To follow ${other}: ${change}`;
}
async function requireCommit(session, text2) {
  const commit = await findCommit(session, text2);
  if (commit) return commit;
  throw new FreshtreeError("bad-base", `The base "${text2}" names no branch, tag or commit.`, [
    gitCommand(session.repository.root, "branch", "--all")
  ]);
}
async function chooseRemote({ repository, settings }, branch) {
  const { config, commonDir, root } = repository;
  const remotes = remoteNames(config);
  const choices = remotes.map((remote2) => gitCommand(root, "config", "freshtree.remote", remote2));
  if (settings.remote) {
    if (remotes.includes(settings.remote)) return settings.remote;
    throw new FreshtreeError(
      "bad-setting",
      `The remote setting is "${settings.remote}", but ${root} has no such remote.`,
      choices
    );
  }
  const fallback = remotes.length === 1 ? remotes[0] : remotes.find((remote2) => remote2 === "origin");
  if (fallback && remotes.length === 1) return fallback;
  const names = branch ? [branch] : [await clonedDefaultBranch(commonDir, fallback ?? "origin"), "main", "master"];
  const remote = names.map((name) => name && trackedBranch(config, name)?.remote).find(Boolean) || fallback;
  if (remote) return remote;
  throw new FreshtreeError("ambiguous-remote", `${root} has several remotes and none is origin. Choose one.`, choices);
}

// src/support/lock.ts
var import_proper_lockfile = __toESM(require_proper_lockfile());
import { mkdirSync } from "node:fs";
import { dirname as dirname2 } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
var STALE_MS = 6e3;
async function withLock(path, work, waitSeconds = 600) {
  const deadline = performance.now() + waitSeconds * 1e3;
  for (; ; ) {
    const release = tryLock(path);
    if (release) {
      try {
        return await work();
      } finally {
        release();
      }
    }
    if (performance.now() > deadline) {
      throw new FreshtreeError("busy", `Another freshtree process still holds ${path}.lock. Try again when it ends.`);
    }
    await pause();
  }
}
function tryLock(path) {
  mkdirSync(dirname2(path), { recursive: true });
  let lost = false;
  const onCompromised = () => {
    lost = true;
  };
  try {
    const release = import_proper_lockfile.default.lockSync(path, { realpath: false, stale: STALE_MS, update: 1e3, onCompromised });
    return () => lost ? void 0 : release();
  } catch (error) {
    if (systemCode(error) === "ELOCKED") return null;
    throw error;
  }
}
function pause() {
  return sleep(10 + Math.random() * 30);
}

// src/git/checkout.ts
import { closeSync, fstatSync, openSync, readSync, unlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join as join3 } from "node:path";
var KEPT_BYTES = 256 * 1024;
async function runCheckout(folder, args, options) {
  const { config, onProgress } = options;
  const log = openNamelessFile();
  const showProgress = () => {
    const latest = progressLines(readEnd(log)).at(-1);
    if (latest) onProgress?.(latest);
  };
  const poll = onProgress && setInterval(showProgress, 100);
  try {
    const child = startGit(folder, args, ["ignore", "ignore", log], {
      config,
      detached: true,
      env: { FRESHTREE: "0" }
    });
    const code = await new Promise((resolve3, reject) => {
      child.on("exit", resolve3).on("error", (error) => reject(startFailure(error)));
    });
    return { code, stdout: "", stderr: readEnd(log) };
  } finally {
    clearInterval(poll);
    closeSync(log);
  }
}
function openNamelessFile() {
  const path = join3(tmpdir(), `freshtree-${process.pid}-${Math.random().toString(36).slice(2)}`);
  const file = openSync(path, "ax+", 384);
  unlinkSync(path);
  return file;
}
function readEnd(file) {
  const { size } = fstatSync(file);
  const end = Buffer.alloc(Math.min(size, KEPT_BYTES));
  readSync(file, end, 0, end.length, size - end.length);
  return end.toString();
}

// src/git/operations.ts
import { existsSync as existsSync2 } from "node:fs";
import { join as join4 } from "node:path";

// src/support/files.ts
var import_write_file_atomic = __toESM(require_lib());
import { lstatSync, mkdirSync as mkdirSync2, readFileSync } from "node:fs";
import { dirname as dirname3 } from "node:path";
function readIfPresent(path) {
  return nullIfAbsent(() => readFileSync(path));
}
function statIfPresent(path) {
  return nullIfAbsent(() => lstatSync(path, { throwIfNoEntry: false }) ?? null);
}
function writeAtomically(path, content) {
  mkdirSync2(dirname3(path), { recursive: true });
  import_write_file_atomic.default.sync(path, content);
}
function readCache(path) {
  try {
    return JSON.parse(readFileSync(path, "utf8"));
  } catch {
    return null;
  }
}
function writeCache(path, value) {
  try {
    mkdirSync2(dirname3(path), { recursive: true });
    import_write_file_atomic.default.sync(path, JSON.stringify(value), { fsync: false });
  } catch (error) {
    if (!systemCode(error)) throw error;
  }
}
function fingerprint(text2) {
  let hash = 0xcbf29ce484222325n;
  for (const byte of Buffer.from(text2)) hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash.toString(16).padStart(16, "0");
}
function nullIfAbsent(read) {
  try {
    return read();
  } catch (error) {
    if (["ENOENT", "ENOTDIR"].includes(systemCode(error) ?? "")) return null;
    throw error;
  }
}

// src/git/operations.ts
var MARKERS = [
  ["rebase-apply/applying", "am"],
  ["rebase-apply", "rebase"],
  ["rebase-merge", "rebase"],
  ["MERGE_HEAD", "merge"],
  ["CHERRY_PICK_HEAD", "cherry-pick"],
  ["REVERT_HEAD", "revert"],
  ["BISECT_LOG", "bisect"]
];
async function operationInProgress(repository, tree) {
  const marked = MARKERS.find(([marker]) => existsSync2(join4(tree.gitDir, marker)));
  if (marked) return marked[1];
  const todo = readIfPresent(join4(tree.gitDir, "sequencer", "todo"));
  if (todo) return String(todo).startsWith("revert") ? "revert" : "cherry-pick";
  if (repository.config.get("extensions.refstorage") !== "reftable") return null;
  if (await resolveCommit(tree.path, "CHERRY_PICK_HEAD")) return "cherry-pick";
  return await resolveCommit(tree.path, "REVERT_HEAD") ? "revert" : null;
}
function operationBranch(gitDir) {
  const read = (marker) => String(readIfPresent(join4(gitDir, marker)) ?? "").trim();
  const bisected = read("BISECT_START");
  if (bisected && !isSha(bisected)) return bisected;
  return branchOf(read("rebase-merge/head-name") || read("rebase-apply/head-name"));
}
function presentLocks({ commonDir }, { gitDir, branch }) {
  const locks = [
    ...["index", "HEAD", "ORIG_HEAD", "reftable/tables.list"].map((name) => join4(gitDir, name)),
    ...branch ? [join4(commonDir, "refs/heads", branch), join4(commonDir, "reftable/tables.list")] : []
  ];
  return [...new Set(locks)].map((path) => `${path}.lock`).filter((path) => existsSync2(path));
}

// src/git/repository.ts
import { existsSync as existsSync3, realpathSync, statSync } from "node:fs";
import { basename, dirname as dirname4, join as join5, resolve } from "node:path";
var OLDEST_GIT = [2, 39];
async function openRepository(cwd) {
  const folder = resolve(cwd);
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new FreshtreeError("no-folder", `${folder} is not a folder.`);
  }
  const [version, location, configuration] = await Promise.allSettled([
    requireRecentGit(folder),
    locate(folder),
    readConfig(folder)
  ]);
  unwrap(version);
  const { commonDir, tree } = unwrap(location);
  const config = unwrap(configuration);
  const root = findRoot(commonDir, tree, config);
  const bare = tree?.gitDir !== commonDir && (root === commonDir || config.get("core.bare") === "true");
  return { root, commonDir, bare, config, tree };
}
function requireTree({ tree, root }) {
  if (tree) return tree;
  throw new FreshtreeError("no-worktree", `${root} has no files checked out here. Use one of its worktrees.`, [
    gitCommand(root, "worktree", "list")
  ]);
}
function historyFolder({ standIn, commonDir }, usual) {
  return standIn ? commonDir : usual;
}
async function openTree(path) {
  const { tree } = await locate(path);
  if (tree) return tree;
  throw new FreshtreeError("no-worktree", `${path} is not a worktree.`, [gitCommand(path, "worktree", "list")]);
}
function gitDirOf(folder) {
  const dotGit = join5(folder, ".git");
  if (!existsSync3(dotGit)) return null;
  const named = statSync(dotGit).isFile() ? /^gitdir: (.*?)[\r\n]*$/s.exec(String(readIfPresent(dotGit)))?.[1] : ".git";
  return named && existsSync3(resolve(folder, named)) ? realpathSync(resolve(folder, named)) : null;
}
async function locate(folder) {
  const questions = ["--git-common-dir", "--git-dir", "--show-toplevel"];
  const ask = ["rev-parse", "--path-format=absolute"];
  const all2 = await tryGit(folder, [...ask, ...questions, "--symbolic-full-name", "HEAD", "--"]);
  let answers = all2.stdout.split("\n").slice(0, -2);
  if (all2.code !== 0 || answers.length !== 4) {
    const each = [...questions.map((question) => [...ask, question]), ["symbolic-ref", "-q", "HEAD"]];
    answers = await Promise.all(each.map(async (args) => (await tryGit(folder, args)).stdout.slice(0, -1)));
  }
  const [commonDir, gitDir, path, head = ""] = answers;
  if (!commonDir || !gitDir) {
    if (/not a git repository \(or any/.test(all2.stderr)) {
      throw new FreshtreeError("not-a-repository", `${folder} is not inside a git repository.`);
    }
    throw new FreshtreeError("git-failed", `git can't open the repository at ${folder}: ${summarize(all2.stderr)}`);
  }
  return { commonDir, tree: path ? { path, gitDir, branch: branchOf(head) ?? operationBranch(gitDir) } : null };
}
function findRoot(commonDir, tree, config) {
  if (tree?.gitDir === commonDir) return tree.path;
  const candidates = [
    dirname4(commonDir),
    // A submodule's git directory names its worktree.
    resolve(commonDir, config.get("core.worktree") ?? "."),
    // With --separate-git-dir nothing does, but our own trees sit inside it.
    ...tree && basename(dirname4(tree.path)) === ".worktrees" ? [dirname4(dirname4(tree.path))] : []
  ];
  return candidates.find((folder) => gitDirOf(folder) === commonDir) ?? commonDir;
}
async function requireRecentGit(folder) {
  const version = (await git(folder, ["version"])).trim();
  const [major = 0, minor = 0] = version.match(/\d+/g)?.map(Number) ?? [];
  if (major > OLDEST_GIT[0] || major === OLDEST_GIT[0] && minor >= OLDEST_GIT[1]) return;
  throw new FreshtreeError(
    "git-too-old",
    `freshtree needs git ${OLDEST_GIT.join(".")} or later, and found ${version}.`
  );
}
function unwrap(result) {
  if (result.status === "rejected") throw result.reason;
  return result.value;
}

// src/git/worktrees.ts
var ATTEMPTS = 100;
var CONTENTION = /worktrees\/\S+\/(HEAD|commondir)|\.lock': File exists|could not lock config file/;
async function listWorktrees(repository) {
  const args = ["worktree", "list", "--porcelain", "-z"];
  const result = await retryOnContention(() => tryGit(repository.commonDir, args));
  if (result.code !== 0) throw gitFailure(repository.root, args, result);
  const worktrees = result.stdout.split("\0\0").filter(Boolean).map((entry, index) => parseWorktree(entry.split("\0"), index === 0 ? repository.root : null));
  return repository.bare ? worktrees.slice(1) : worktrees;
}
function addWorktree({ root }, path, branch, { onProgress }) {
  return retryOnContention(() => runCheckout(root, ["worktree", "add", "--", path, branch], { onProgress }));
}
async function setUpstream({ root }, { remote, branch }) {
  for (const [name, value] of Object.entries({ remote, merge: branchRef(branch) })) {
    const args = ["config", `branch.${branch}.${name}`, value];
    const result = await retryOnContention(() => tryGit(root, args, { detached: true }));
    if (result.code !== 0) throw gitFailure(root, args, result);
  }
}
async function forgetWorktree({ root }, path) {
  await git(root, ["worktree", "remove", path]);
}
async function isIgnored(folder, path) {
  return (await tryGit(folder, ["check-ignore", "-q", "--no-index", path])).code === 0;
}
async function retryOnContention(run) {
  for (let attempt = 1; ; attempt++) {
    const result = await run();
    if (result.code === 0 || attempt === ATTEMPTS || !CONTENTION.test(result.stderr)) return result;
    await pause();
  }
}
function parseWorktree(attributes, root) {
  const value = (name) => attributes.find((attribute) => `${attribute} `.startsWith(`${name} `))?.slice(name.length + 1) ?? null;
  const path = root ?? value("worktree") ?? "";
  const gitDir = gitDirOf(path);
  const branch = branchOf(value("branch") ?? "") ?? (gitDir && operationBranch(gitDir));
  const head = value("HEAD");
  return {
    path,
    branch,
    head: head && /[^0]/.test(head) ? head : null,
    tree: gitDir ? { path, gitDir, branch } : null,
    isRoot: root !== null,
    locked: value("locked")
  };
}

// src/git/fetch.ts
import { existsSync as existsSync4, readdirSync as readdirSync2 } from "node:fs";
import { join as join9 } from "node:path";

// src/git/protocol.ts
import { join as join6 } from "node:path";
var SHORT_LIST_BYTES = 24 * 1024;
var DAY_MS = 24 * 60 * 60 * 1e3;
function expectsShortList({ commonDir, config }, remote) {
  return !config.has("protocol.version") && !config.has(`remote.${remote}.promisor`) && Boolean(config.get(`remote.${remote}.fetch`)?.startsWith("+refs/heads/*:")) && (statIfPresent(join6(commonDir, "packed-refs"))?.size ?? SHORT_LIST_BYTES) < SHORT_LIST_BYTES && (readCache(retryPath(commonDir, remote)) ?? 0) <= Date.now();
}
function learnFromList({ commonDir }, remote, outcome) {
  const avoidFor = (days) => writeCache(retryPath(commonDir, remote), Date.now() + days * DAY_MS);
  if ("reason" in outcome) {
    if (outcome.reason === "timeout" || outcome.reason === "fetch-failed") avoidFor(1);
  } else if (outcome.listedBytes > SHORT_LIST_BYTES) {
    avoidFor(365);
  }
}
function retryPath(commonDir, remote) {
  return join6(commonDir, "freshtree", "answers", `list-${fingerprint(remote)}.json`);
}

// src/git/transfer.ts
import { spawn as spawn2 } from "node:child_process";
import { join as join8 } from "node:path";

// node_modules/signal-exit/dist/mjs/signals.js
var signals = [];
signals.push("SIGHUP", "SIGINT", "SIGTERM");
if (process.platform !== "win32") {
  signals.push(
    "SIGALRM",
    "SIGABRT",
    "SIGVTALRM",
    "SIGXCPU",
    "SIGXFSZ",
    "SIGUSR2",
    "SIGTRAP",
    "SIGSYS",
    "SIGQUIT",
    "SIGIOT"
    // should detect profiler and enable/disable accordingly.
    // see #21
    // 'SIGPROF'
  );
}
if (process.platform === "linux") {
  signals.push("SIGIO", "SIGPOLL", "SIGPWR", "SIGSTKFLT");
}

// node_modules/signal-exit/dist/mjs/index.js
var processOk = (process3) => !!process3 && typeof process3 === "object" && typeof process3.removeListener === "function" && typeof process3.emit === "function" && typeof process3.reallyExit === "function" && typeof process3.listeners === "function" && typeof process3.kill === "function" && typeof process3.pid === "number" && typeof process3.on === "function";
var kExitEmitter = /* @__PURE__ */ Symbol.for("signal-exit emitter");
var global2 = globalThis;
var ObjectDefineProperty = Object.defineProperty.bind(Object);
var Emitter = class {
  emitted = {
    afterExit: false,
    exit: false
  };
  listeners = {
    afterExit: [],
    exit: []
  };
  count = 0;
  id = Math.random();
  constructor() {
    if (global2[kExitEmitter]) {
      return global2[kExitEmitter];
    }
    ObjectDefineProperty(global2, kExitEmitter, {
      value: this,
      writable: false,
      enumerable: false,
      configurable: false
    });
  }
  on(ev, fn) {
    this.listeners[ev].push(fn);
  }
  removeListener(ev, fn) {
    const list = this.listeners[ev];
    const i = list.indexOf(fn);
    if (i === -1) {
      return;
    }
    if (i === 0 && list.length === 1) {
      list.length = 0;
    } else {
      list.splice(i, 1);
    }
  }
  emit(ev, code, signal) {
    if (this.emitted[ev]) {
      return false;
    }
    this.emitted[ev] = true;
    let ret = false;
    for (const fn of this.listeners[ev]) {
      ret = fn(code, signal) === true || ret;
    }
    if (ev === "exit") {
      ret = this.emit("afterExit", code, signal) || ret;
    }
    return ret;
  }
};
var SignalExitBase = class {
};
var signalExitWrap = (handler) => {
  return {
    onExit(cb, opts) {
      return handler.onExit(cb, opts);
    },
    load() {
      return handler.load();
    },
    unload() {
      return handler.unload();
    }
  };
};
var SignalExitFallback = class extends SignalExitBase {
  onExit() {
    return () => {
    };
  }
  load() {
  }
  unload() {
  }
};
var SignalExit = class extends SignalExitBase {
  // "SIGHUP" throws an `ENOSYS` error on Windows,
  // so use a supported signal instead
  /* c8 ignore start */
  #hupSig = process2.platform === "win32" ? "SIGINT" : "SIGHUP";
  /* c8 ignore stop */
  #emitter = new Emitter();
  #process;
  #originalProcessEmit;
  #originalProcessReallyExit;
  #sigListeners = {};
  #loaded = false;
  constructor(process3) {
    super();
    this.#process = process3;
    this.#sigListeners = {};
    for (const sig of signals) {
      this.#sigListeners[sig] = () => {
        const listeners = this.#process.listeners(sig);
        let { count } = this.#emitter;
        const p = process3;
        if (typeof p.__signal_exit_emitter__ === "object" && typeof p.__signal_exit_emitter__.count === "number") {
          count += p.__signal_exit_emitter__.count;
        }
        if (listeners.length === count) {
          this.unload();
          const ret = this.#emitter.emit("exit", null, sig);
          const s = sig === "SIGHUP" ? this.#hupSig : sig;
          if (!ret)
            process3.kill(process3.pid, s);
        }
      };
    }
    this.#originalProcessReallyExit = process3.reallyExit;
    this.#originalProcessEmit = process3.emit;
  }
  onExit(cb, opts) {
    if (!processOk(this.#process)) {
      return () => {
      };
    }
    if (this.#loaded === false) {
      this.load();
    }
    const ev = opts?.alwaysLast ? "afterExit" : "exit";
    this.#emitter.on(ev, cb);
    return () => {
      this.#emitter.removeListener(ev, cb);
      if (this.#emitter.listeners["exit"].length === 0 && this.#emitter.listeners["afterExit"].length === 0) {
        this.unload();
      }
    };
  }
  load() {
    if (this.#loaded) {
      return;
    }
    this.#loaded = true;
    this.#emitter.count += 1;
    for (const sig of signals) {
      try {
        const fn = this.#sigListeners[sig];
        if (fn)
          this.#process.on(sig, fn);
      } catch (_) {
      }
    }
    this.#process.emit = (ev, ...a) => {
      return this.#processEmit(ev, ...a);
    };
    this.#process.reallyExit = (code) => {
      return this.#processReallyExit(code);
    };
  }
  unload() {
    if (!this.#loaded) {
      return;
    }
    this.#loaded = false;
    signals.forEach((sig) => {
      const listener = this.#sigListeners[sig];
      if (!listener) {
        throw new Error("Listener not defined for signal: " + sig);
      }
      try {
        this.#process.removeListener(sig, listener);
      } catch (_) {
      }
    });
    this.#process.emit = this.#originalProcessEmit;
    this.#process.reallyExit = this.#originalProcessReallyExit;
    this.#emitter.count -= 1;
  }
  #processReallyExit(code) {
    if (!processOk(this.#process)) {
      return 0;
    }
    this.#process.exitCode = code || 0;
    this.#emitter.emit("exit", this.#process.exitCode, null);
    return this.#originalProcessReallyExit.call(this.#process, this.#process.exitCode);
  }
  #processEmit(ev, ...args) {
    const og = this.#originalProcessEmit;
    if (ev === "exit" && processOk(this.#process)) {
      if (typeof args[0] === "number") {
        this.#process.exitCode = args[0];
      }
      const ret = og.call(this.#process, ev, ...args);
      this.#emitter.emit("exit", this.#process.exitCode, null);
      return ret;
    } else {
      return og.call(this.#process, ev, ...args);
    }
  }
};
var process2 = globalThis.process;
var {
  /**
   * Called when the process is exiting, whether via signal, explicit
   * exit, or running out of stuff to do.
   *
   * If the global process object is not suitable for instrumentation,
   * then this will be a no-op.
   *
   * Returns a function that may be used to unload signal-exit.
   */
  onExit,
  /**
   * Load the listeners.  Likely you never need to call this, unless
   * doing a rather deep integration with signal-exit functionality.
   * Mostly exposed for the benefit of testing.
   *
   * @internal
   */
  load,
  /**
   * Unload the listeners.  Likely you never need to call this, unless
   * doing a rather deep integration with signal-exit functionality.
   * Mostly exposed for the benefit of testing.
   *
   * @internal
   */
  unload
} = signalExitWrap(processOk(process2) ? new SignalExit(process2) : new SignalExitFallback());

// src/git/unfinished-download.ts
import { readdirSync, rmSync } from "node:fs";
import { join as join7 } from "node:path";
var MARK_LASTS_MS = 5e3;
var ABANDONED_PACK_MS = 60 * 60 * 1e3;
function isDownloading(commonDir) {
  const mark = statIfPresent(markPath(commonDir));
  return mark !== null && Math.abs(Date.now() - mark.mtimeMs) < MARK_LASTS_MS;
}
function markDownloading(commonDir) {
  writeCache(markPath(commonDir), {});
}
function stopDownload({ commonDir, group, packBeganAt }) {
  try {
    if (group > 0) process.kill(process.platform === "win32" ? group : -group, "SIGTERM");
  } catch {
    return;
  }
  if (packBeganAt === null) return;
  const [ours, ...others] = temporaryPacks(commonDir, (pack) => Math.abs(pack.birthtimeMs - packBeganAt) < 2e3);
  if (ours && others.length === 0) rmSync(ours, { force: true });
}
function sweepTemporaryPacks(commonDir) {
  const abandoned = temporaryPacks(commonDir, (pack) => Date.now() - pack.mtimeMs > ABANDONED_PACK_MS);
  for (const path of abandoned) rmSync(path, { force: true });
}
function temporaryPacks(commonDir, matches) {
  const folder = join7(commonDir, "objects", "pack");
  const names = statIfPresent(folder) ? readdirSync(folder) : [];
  return names.filter((name) => name.startsWith("tmp_pack_")).map((name) => join7(folder, name)).filter((path) => {
    const pack = statIfPresent(path);
    return pack !== null && matches(pack);
  });
}
function markPath(commonDir) {
  return join7(commonDir, "freshtree", "downloading");
}

// src/git/transfer.ts
var KEPT_CHARACTERS = 64 * 1024;
var LISTED_REF = /< \w+ refs\/.*/g;
var DEFAULT_BRANCH = /(?:< \w+ HEAD symref-target:| symref=HEAD:|^ref: )refs\/heads\/([^ \t\n]+)[ \t\n]/m;
function transfer(repository, args, wait) {
  return new Promise((resolve3, reject) => {
    const child = startGit(workingFolder(repository), args, ["ignore", "pipe", "pipe", "pipe", "pipe"], {
      detached: true,
      config: transferConfig(repository, wait),
      // The packet trace names the default branch, which saves an `ls-remote` that would list every ref. The pack
      // trace shows that bytes are arriving, which git's progress doesn't for small fetches.
      env: { GIT_TRACE_PACKET: "3", GIT_TRACE_PACKFILE: "4" }
    });
    const streams = child.stdio.slice(1);
    const [stdout, stderr, packets, pack] = streams;
    const download = { commonDir: repository.commonDir, group: child.pid ?? 0, packBeganAt: null };
    let complaints = "";
    let exchange = "";
    let defaultBranch = null;
    let listedBytes = 0;
    let advancing = false;
    for (const stream of [stdout, packets]) {
      stream.setEncoding("utf8").on("data", (text2) => {
        exchange = exchange.slice(-1024) + text2;
        defaultBranch ??= DEFAULT_BRANCH.exec(exchange)?.[1] ?? null;
        listedBytes += text2.match(LISTED_REF)?.join("").length ?? 0;
      });
    }
    pack.on("data", () => {
      advancing = true;
      download.packBeganAt ??= Date.now();
    });
    stderr.setEncoding("utf8").on("data", (text2) => {
      complaints = (complaints + text2).slice(-KEPT_CHARACTERS);
      for (const line of progressLines(text2)) {
        advancing = true;
        wait.onProgress?.(line);
      }
    });
    const forgetExit = onExit(() => stopDownload(download));
    let timer = setTimeout(giveUp, Math.max(0, wait.deadline - performance.now()));
    child.on("error", (error) => finish(() => reject(startFailure(error))));
    child.on("close", conclude);
    child.on("exit", () => {
      clearTimeout(timer);
      timer = setTimeout(() => setImmediate(conclude), 100);
    });
    function conclude() {
      const outcome = child.exitCode === 0 ? { defaultBranch, listedBytes } : { reason: classifyFetchFailure(complaints), detail: summarize(complaints) || "git was killed." };
      finish(() => resolve3(outcome));
    }
    function giveUp() {
      if (advancing) finishInBackground(download, streams, wait);
      else stopDownload(download);
      finish(() => resolve3(timedOut(repository, wait)));
    }
    function finish(settle) {
      clearTimeout(timer);
      forgetExit();
      child.removeAllListeners("exit").removeAllListeners("close").unref();
      for (const stream of streams) stream.destroy();
      settle();
    }
  });
}
function timedOut({ commonDir }, { seconds }) {
  const detail = isDownloading(commonDir) ? `The fetch needs more than ${seconds} s and goes on in the background.` : `The remote did not answer within ${seconds} s.`;
  return { reason: "timeout", detail };
}
function workingFolder(repository) {
  const { root, tree, config } = repository;
  return historyFolder(repository, tree && config.has("extensions.worktreeconfig") ? tree.path : root);
}
function transferConfig({ config }, { seconds }) {
  return {
    "reftable.lockTimeout": "5000",
    "core.packedRefsTimeout": "5000",
    // Ends a stalled fetch that nobody is left to stop, after a kill -9 of freshtree.
    ...config.has("http.lowspeedlimit") ? {} : { "http.lowSpeedLimit": "1", "http.lowSpeedTime": String(Math.ceil(seconds) + 60) }
  };
}
function finishInBackground(download, streams, { seconds }) {
  const script = join8(packageRoot, "dist", "finish-fetch.cjs");
  const watcher = spawn2(process.execPath, [script, JSON.stringify({ download, seconds })], {
    cwd: download.commonDir,
    detached: true,
    stdio: ["ignore", "ignore", "ignore", ...streams],
    windowsHide: true
  });
  watcher.on("error", () => stopDownload(download)).unref();
  markDownloading(download.commonDir);
}

// src/git/fetch.ts
var PRIVATE_REFS = "refs/freshtree/";
var ABANDONED_REF_MS = 24 * 60 * 60 * 1e3;
var RUNNING_FETCH_MS = 5 * 60 * 1e3;
var FETCH = [
  "fetch",
  "--progress",
  "--no-tags",
  "--no-prune",
  "--no-write-fetch-head",
  "--no-write-commit-graph",
  "--no-auto-maintenance",
  "--no-recurse-submodules",
  // Without this git also updates the tracking ref, which fails when several fetches do it at once.
  "--refmap="
];
var PASSING_FAULT = /worktrees\/\S+\/(HEAD|commondir)|cannot lock ref|shallow(\.lock| file has changed)/;
async function fetchRef(repository, request, wait) {
  const { commonDir } = repository;
  const { remote, ref, alongside, likelyBranch } = request;
  const family = `${PRIVATE_REFS}${fingerprint(`${remote} ${ref}`)}-`;
  const target = `${family}${Date.now()}-${process.pid}`;
  const slot = (index, star = "") => `${target}-${index}-${star}-end`;
  const refspecs = [`+${ref}:${target}`, ...alongside.map((name, index) => `+${optional(name)}:${slot(index, "*")}`)];
  const tracking = (branch2) => trackingRef({ remote, branch: branch2 });
  const listing = expectsShortList(repository, remote);
  const protocol = listing ? ["-c", "protocol.version=0"] : [];
  const depth = repository.fetchDepth ? [`--depth=${repository.fetchDepth}`] : [];
  const fetching = transferWithRetries(repository, [...protocol, ...FETCH, ...depth, "--", remote, ...refspecs], wait);
  const expected = [...alongside, ...likelyBranch ? [likelyBranch] : []];
  const [before, outcome] = await Promise.all([
    readRefs(commonDir, [PRIVATE_REFS, ...expected.map(tracking)]),
    fetching
  ]);
  if (listing) learnFromList(repository, remote, outcome);
  if ("reason" in outcome) {
    const mayHaveRefusedProtocol = outcome.reason === "fetch-failed" && listing && !expectsShortList(repository, remote);
    return mayHaveRefusedProtocol ? fetchRef(repository, request, wait) : outcome;
  }
  const named = ref === "HEAD" ? await nameDefaultBranch(repository, remote, outcome, wait) : branchOf(ref);
  const branch = typeof named === "string" ? named : null;
  const unexpected = branch && !expected.includes(branch) ? [tracking(branch)] : [];
  const refs = new Map([...before, ...await readRefs(commonDir, [PRIVATE_REFS, ...unexpected])]);
  const sha = refs.get(target);
  const found = alongside.map((name, index) => [name, refs.get(slot(index)) ?? null]);
  await Promise.all([
    deleteRefs(
      commonDir,
      [...refs.keys()].filter((name) => name.startsWith(family) || isAbandoned(name))
    ),
    updateTrackingRefs(
      commonDir,
      refs,
      [...new Map([...found, ...branch ? [[branch, sha]] : []])],
      tracking
    )
  ]);
  sweepTemporaryPacks(commonDir);
  if (named && typeof named !== "string") return named;
  if (!sha) return { reason: "fetch-failed", detail: `git fetch ended without storing ${ref}.` };
  return { sha, branch, alongside: found };
}
function deepen(repository, remote, ref, commits, wait) {
  return transferWithRetries(repository, [...FETCH, `--deepen=${commits}`, "--", remote, ref], wait);
}
async function transferWithRetries(repository, args, wait) {
  for (let attempt = 1; ; attempt++) {
    const outcome = await transfer(repository, args, wait);
    if (!("reason" in outcome) || attempt === 6 || !PASSING_FAULT.test(outcome.detail)) return outcome;
    await pause();
  }
}
function optional(branch) {
  const characters = [...branch];
  const last = characters.length > 1 ? characters.pop() : "";
  return `${branchRef(characters.join(""))}*${last}`;
}
async function nameDefaultBranch(repository, remote, fetched, wait) {
  const answer = fetched.defaultBranch ? fetched : await transfer(repository, ["ls-remote", "--symref", "--", remote, "HEAD"], wait);
  if ("reason" in answer) return answer;
  return answer.defaultBranch ?? { reason: "base-missing", detail: `${remote} names no default branch.` };
}
function isAbandoned(ref) {
  return ref.startsWith(PRIVATE_REFS) && Date.now() - Number(ref.split("-")[1]) > ABANDONED_REF_MS;
}
async function deleteRefs(commonDir, refs) {
  const input = refs.map((ref) => `delete ${ref}
`).join("");
  await tryGit(commonDir, ["update-ref", "--stdin"], { input, detached: true });
}
async function updateTrackingRefs(commonDir, known, tips, tracking) {
  const moved = tips.filter(([branch, sha]) => sha && sha !== known.get(tracking(branch)));
  if (moved.length === 0 || isUserFetching(commonDir)) return;
  for (const [branch, sha] of moved) {
    const change = [tracking(branch), sha ?? "", known.get(tracking(branch)) ?? ""];
    await tryGit(commonDir, ["update-ref", "--create-reflog", "-m", "freshtree: fetch", ...change], { detached: true });
  }
}
function isUserFetching(commonDir) {
  const linked = join9(commonDir, "worktrees");
  const gitDirs = [commonDir, ...existsSync4(linked) ? readdirSync2(linked).map((name) => join9(linked, name)) : []];
  return gitDirs.some((gitDir) => {
    const file = statIfPresent(join9(gitDir, "FETCH_HEAD"));
    return file?.size === 0 && Date.now() - file.mtimeMs < RUNNING_FETCH_MS;
  });
}

// src/freshness/answers.ts
import { rmSync as rmSync2 } from "node:fs";
import { join as join10 } from "node:path";
function answersPath({ commonDir, config }, remote, ref) {
  const name = fingerprint(`${remote} ${config.get(`remote.${remote}.url`)} ${ref}`);
  return join10(commonDir, "freshtree", "answers", `${name}.json`);
}
function readAnswers(repository, remote, ref) {
  return readCache(answersPath(repository, remote, ref)) ?? {};
}
function saveAnswer(repository, remote, ref, outcome, began) {
  const path = answersPath(repository, remote, ref);
  if ("reason" in outcome) {
    writeCache(path, { ...readAnswers(repository, remote, ref), failed: { ...outcome, began } });
    return;
  }
  const answers = { verified: { ...outcome, began } };
  writeCache(path, answers);
  if (ref === "HEAD" && outcome.branch) writeCache(answersPath(repository, remote, branchRef(outcome.branch)), answers);
  rmSync2(silencePath(repository, remote), { force: true });
}
function readSilence(repository, remote) {
  return readCache(silencePath(repository, remote));
}
function saveSilence(repository, remote, silence) {
  writeCache(silencePath(repository, remote), silence);
}
function silencePath(repository, remote) {
  return answersPath(repository, remote, "silence");
}

// src/freshness/ask-remote.ts
var COOL_DOWN_SECONDS = 60;
async function askRemote(session, question) {
  const { repository } = session;
  if (session.options.offline) return { reason: "unreachable", detail: "The remote was not asked (offline)." };
  const [wait, began] = [session.startWaiting(), now()];
  try {
    while (performance.now() < wait.deadline) {
      const answer = reusableAnswer(session, question, wait) ?? await fetchIfFree(session, question, wait);
      if (answer) return answer;
      await pause();
    }
  } catch (error) {
    if (!systemCode(error)) throw error;
    return { reason: "fetch-failed", detail: `The git directory can't be written to: ${messageOf(error)}` };
  }
  saveSilence(repository, question.remote, { began, ended: now(), seconds: wait.seconds });
  return timedOut(repository, wait);
}
function reusableAnswer(session, { remote, ref, since }, wait) {
  const { repository, settings, options } = session;
  const start = since ?? session.began;
  const { verified, failed } = readAnswers(repository, remote, ref);
  if (failed && isSince(failed.began, start)) return failed;
  if (verified && !failed) {
    if (isSince(verified.began, start)) return { ...verified, source: "remote" };
    if (!since && isWithin(verified.began, settings.maxAge)) return { ...verified, source: "cache" };
  }
  const silence = readSilence(repository, remote);
  if (!silence || silence.seconds < wait.seconds) return null;
  if (isSince(silence.began, start)) return timedOut(repository, wait);
  if (!options.coolDown || !isWithin(silence.ended, COOL_DOWN_SECONDS)) return null;
  return { reason: "timeout", detail: "The remote timed out less than a minute ago, and was not asked again." };
}
async function fetchIfFree(session, question, wait) {
  const { repository } = session;
  const { remote, ref, alongside = [] } = question;
  const release = !isDownloading(repository.commonDir) && tryLock(answersPath(repository, remote, ref));
  if (!release) return null;
  try {
    const shared = reusableAnswer(session, question, wait);
    if (shared) return shared;
    const likelyBranch = branchOf(ref) ?? readAnswers(repository, remote, ref).verified?.branch ?? null;
    const request = { remote, ref, likelyBranch, alongside: alongside.filter((branch) => branch !== likelyBranch) };
    const began = now();
    const outcome = await fetchRef(repository, request, wait);
    if ("reason" in outcome && outcome.reason === "timeout") {
      saveSilence(repository, remote, { began, ended: now(), seconds: wait.seconds });
    } else {
      saveAnswer(repository, remote, ref, outcome, began);
    }
    return "reason" in outcome ? outcome : { ...outcome, source: "remote" };
  } finally {
    release();
  }
}

// src/freshness/following.ts
import { join as join11 } from "node:path";

// src/freshness/origin.ts
async function traceOrigin(tree, branch) {
  const log = await readReflog(tree.path, branchRef(branch));
  const formerNames = log.flatMap(({ message }) => /^branch: renamed refs\/heads\/(\S+) to /i.exec(message)?.[1] ?? []);
  const birth = log.find(({ message }) => /^branch: (Created from|Reset to) /.test(message)) ?? null;
  const start = birth?.message.replace(/^branch: \w+ \w+ /, "");
  if (!birth || !start) return { startedFrom: null, birth, formerNames };
  const name = start === "HEAD" ? await switchedFrom(tree, [branch, ...formerNames], birth) : start;
  const startedFrom = name === "HEAD" ? name : isSha(name) ? null : await fullRefName(tree.path, name);
  return { startedFrom, birth, formerNames };
}
async function wasAt(tree, ref, birth) {
  const log = await readReflog(tree.path, ref);
  return log.some(
    ({ sha, seconds }, index) => sha === birth.sha && seconds <= birth.seconds && (log[index - 1]?.seconds ?? birth.seconds) >= birth.seconds
  );
}
async function switchedFrom(tree, names, birth) {
  for (const { sha, seconds, message } of (await readReflog(tree.path, "HEAD")).reverse()) {
    const [, from, to = ""] = /^checkout: moving from (\S+) to (\S+)$/.exec(message) ?? [];
    if (from && names.includes(to) && sha === birth.sha && Math.abs(seconds - birth.seconds) <= 1) return from;
  }
  return "HEAD";
}

// src/freshness/following.ts
async function findFollowing(tree) {
  const records = readFollowings(tree);
  const own = records.find(({ branch }) => branch === tree.branch);
  if (own || records.length === 0) return own ?? null;
  if (tree.branch === null) return records.at(-1) ?? null;
  const { formerNames, startedFrom } = await traceOrigin(tree, tree.branch);
  const renamed = records.find(({ branch }) => branch && formerNames.includes(branch));
  if (renamed) return { ...renamed, branch: tree.branch };
  return records.find(({ branch }) => branch && startedFrom === branchRef(branch)) ?? null;
}
function saveFollowing(tree, change) {
  return withLock(followingPath(tree), () => {
    const records = readFollowings(tree);
    const own = records.find(({ branch }) => branch === tree.branch);
    const record = {
      provisionedSha: own?.provisionedSha,
      ...change,
      branch: tree.branch,
      recordedAt: Date.now()
    };
    const file = { version: 1, records: [...records.filter((other) => other !== own), record] };
    writeAtomically(followingPath(tree), `${JSON.stringify(file, null, 2)}
`);
  });
}
function readFollowings(tree) {
  const path = followingPath(tree);
  if (!statIfPresent(path)) return [];
  const records = readCache(path)?.records;
  if (Array.isArray(records)) return records;
  throw new FreshtreeError("bad-state", `${path}, which holds the base of ${tree.path}, is damaged.`, [
    shellCommand("mv", path, `${path}.damaged`)
  ]);
}
function followingPath({ gitDir }) {
  return join11(gitDir, "freshtree", "following.json");
}

// src/freshness/tip.ts
function learnTip(session, base, alongside = []) {
  return session.once(`tip ${base.kind} ${baseArgument(base)}`, () => findTip(session, base, { alongside }));
}
async function findTip(session, base, how) {
  if (base.kind !== "remote") {
    const { commonDir } = session.repository;
    const sha2 = base.kind === "commit" ? await resolveCommit(commonDir, base.sha) : await readRef(commonDir, branchRef(base.branch));
    if (sha2) return { base, sha: sha2, source: "local", alongside: /* @__PURE__ */ new Map() };
    return {
      base,
      sha: null,
      reason: "base-missing",
      detail: `${baseArgument(base)} does not exist in this repository.`
    };
  }
  const answer = await askRemote(session, { remote: base.remote, ref: remoteRef(base), ...how });
  if ("reason" in answer) {
    const named = answer.reason === "base-missing" ? base : await withLastKnownName(session, base);
    return { base: named, sha: null, reason: answer.reason, detail: answer.detail };
  }
  const { branch, sha, source, alongside } = answer;
  return { base: { ...base, branch }, sha, source, alongside: new Map(alongside) };
}
function lastVerified({ repository }, base) {
  const verified = base.kind === "remote" && readAnswers(repository, base.remote, remoteRef(base)).verified;
  return verified ? { sha: verified.sha, at: new Date(verified.began.wall).toISOString() } : null;
}
async function lastKnownCommit(session, base) {
  if (base.kind !== "remote" || !base.branch) return null;
  const { commonDir } = session.repository;
  const tracked = await readRef(commonDir, trackingRef({ remote: base.remote, branch: base.branch }));
  return tracked ?? lastVerified(session, base)?.sha ?? null;
}
async function withLastKnownName({ repository }, base) {
  if (base.branch) return base;
  const remembered = readAnswers(repository, base.remote, "HEAD").verified?.branch;
  return { ...base, branch: remembered ?? await clonedDefaultBranch(repository.commonDir, base.remote) };
}
function remoteRef({ branch }) {
  return branch ? branchRef(branch) : "HEAD";
}

// src/freshness/choose-base.ts
async function chooseBase(session, choice = {}) {
  const flag = session.options.base;
  if (flag !== void 0) return settleBase(session, flag, choice);
  return choice.following?.base ?? configuredBase(session, choice);
}
async function baseOfParent(session, parent, lastSeen) {
  const worktrees = await session.once("worktrees", () => listWorktrees(session.repository));
  const tree = worktrees.find(({ branch }) => branch === parent.branch)?.tree;
  const recorded = (tree && (await findFollowing(tree))?.base) ?? lastSeen;
  if (recorded) return recorded;
  if (trackedBranch(session.repository.config, parent.branch)?.branch === parent.branch) return null;
  const base = await configuredBase(session, {});
  return base.kind === "local" && base.branch === parent.branch ? null : base;
}
function configuredBase(session, choice) {
  const { base } = session.settings;
  return base ? settleBase(session, base, choice) : session.once("default base", () => defaultBase(session));
}
async function settleBase(session, text2, { mayStack, alongside }) {
  const base = await parseBase(session, text2);
  if (base.kind !== "remote" || base.branch !== text2) return base;
  const { commonDir } = session.repository;
  const tracking = trackingRef({ remote: base.remote, branch: text2 });
  if (!mayStack && await readRef(commonDir, tracking)) return base;
  const tip = await learnTip(session, base, alongside);
  if (tip.sha !== null || tip.reason !== "base-missing") return base;
  const refs = await readRefs(commonDir, [branchRef(text2), tracking]);
  if (refs.has(branchRef(text2))) return mayStack ? { kind: "local", branch: text2 } : base;
  if (refs.has(tracking)) return base;
  const tag = `refs/tags/${text2}`;
  const local = await findCommit(session, tag) ?? (/^[0-9a-f]{4,}$/.test(text2) ? await findCommit(session, text2) : null);
  if (local) return local;
  const published = await askRemote(session, { remote: base.remote, ref: tag });
  const commit = "sha" in published && await findCommit(session, published.sha);
  return commit ? { ...commit, name: text2 } : base;
}

// src/freshness/decide.ts
var OBSTACLE_REASONS = {
  locked: "locked",
  "would-overwrite": "would-overwrite",
  refused: "update-failed",
  "half-updated": "update-failed",
  "half-checked-out": "update-failed"
};
function decide(facts, { strict }) {
  const dirty = facts.changes.length > 0;
  if (facts.operation) return blocked("operation-in-progress");
  if (facts.obstacle) return blocked(OBSTACLE_REASONS[facts.obstacle.kind]);
  if (facts.dropped) return stale("rewritten");
  if (facts.behind === 0) {
    if (facts.laggingSubmodules.length > 0) return blocked("submodule-behind");
    if (facts.ahead === 0 && !dirty) return { verdict: "fresh", state: "current", reason: null };
    return { verdict: strict ? "stale" : "fresh", state: facts.ahead > 0 ? "ahead" : "dirty", reason: null };
  }
  if (facts.ahead > 0) return stale(facts.merged ? "merged" : "diverged");
  if (dirty) return stale("dirty");
  if (facts.pinned) return blocked("pinned");
  if (facts.endangeredSubmodules.length > 0) return blocked("would-overwrite");
  return stale("behind");
}
function stale(state) {
  return { verdict: "stale", state, reason: null };
}
function blocked(reason) {
  return { verdict: "stale", state: "blocked", reason };
}

// src/freshness/facts.ts
import { existsSync as existsSync5 } from "node:fs";
import { join as join18 } from "node:path";

// src/freshness/incoming.ts
import { readdirSync as readdirSync3 } from "node:fs";
import { join as join14 } from "node:path";

// src/git/diff.ts
var RAW = ["-r", "-z", "--no-renames", "--ignore-submodules=none"];
async function changedFiles(folder, from, to) {
  const entries = fields(await git(folder, ["diff-tree", ...RAW, from, to, "--"]));
  return entries.flatMap((entry, index) => index % 2 === 0 ? parseChange(entry, entries[index + 1]) : []);
}
async function commitChanges(folder, since, tip) {
  const input = await git(folder, ["rev-list", "--topo-order", "--reverse", `${since}..${tip}`, "--"]);
  const options = ["--stdin", "--always", "--root", "--parents", "--diff-merges=first-parent"];
  const entries = fields(await git(folder, ["diff-tree", ...options, ...RAW], { input }));
  const commits = [];
  for (let index = 0; index < entries.length; index++) {
    const entry = entries[index] ?? "";
    const [sha = "", ...parents] = entry.split(" ");
    if (entry.startsWith(":")) commits.at(-1)?.changes.push(parseChange(entry, entries[++index]));
    else commits.push({ sha, parents, changes: [] });
  }
  return commits;
}
async function wasTouched(folder, since, tip, path) {
  const walk = ["rev-list", "-1", "--full-history", `${since}..${tip}`];
  return await git(folder, ["--literal-pathspecs", ...walk, "--", path]) !== "";
}
async function compareWithIndex(folder, path, content) {
  const [entry, ...hashes] = await Promise.all([
    git(folder, ["ls-files", "--stage", "--", path]),
    ...[`--path=${path}`, "--no-filters"].map(
      (how) => git(folder, ["hash-object", "--stdin", how], { input: content })
    )
  ]);
  if (!entry) return "untracked";
  return hashes.some((hash) => hash.trim() === entry.split(" ")[1]) ? "same" : "different";
}
function parseChange(entry, path = "") {
  const [before, after, , object] = entry.slice(1).split(" ");
  return { path, before: kindOf(before), after: kindOf(after), version: `${after} ${object}` };
}
function kindOf(mode) {
  if (mode === "000000") return "absent";
  return mode === "160000" ? "submodule" : "file";
}

// src/git/trial-merge.ts
import { mkdtempSync, rmSync as rmSync3, writeFileSync } from "node:fs";
import { tmpdir as tmpdir2 } from "node:os";
import { join as join12 } from "node:path";
var TIMEOUT_MS = 15e3;
var TEXT_MERGE = "git merge-file %A %O %B";
async function withTrials(repository, folder, work) {
  const scratch = mkdtempSync(join12(tmpdir2(), "freshtree-"));
  const env = trialEnvironment(repository, scratch);
  const run = (args, input, extra = {}) => git(folder, args, { timeoutMs: TIMEOUT_MS, config: { ...trialConfig(repository), ...extra }, env, input });
  async function merge(pairs, config) {
    const input = pairs.map((pair) => `${pair.join(" ")}
`).join("");
    const output = await run(["merge-tree", "--stdin", "-z", "--name-only", "--no-messages"], input, config);
    return output.split("\0\0", pairs.length).map((result) => {
      const [status2, tree, ...conflicts] = fields(result);
      return { clean: status2 === "1", tree, conflicts };
    });
  }
  async function writeCommits(commits) {
    const nobody = `freshtree <freshtree@invalid> ${Math.ceil(Date.now() / 1e3)} +0000`;
    const paths = commits.map(({ tree, parent }, index) => {
      const path = join12(scratch, `commit-${index}`);
      writeFileSync(path, `tree ${tree}
parent ${parent}
author ${nobody}
committer ${nobody}

trial
`);
      return `${path}
`;
    });
    return lines(await run(["hash-object", "-w", "-t", "commit", "--no-filters", "--stdin-paths"], paths.join("")));
  }
  try {
    return await work({
      conflicts: async (one, other) => (await merge([[one, other]]))[0]?.conflicts ?? [],
      async effects(trials) {
        if (trials.length === 0) return [];
        const names = trials.map(({ ours }) => `${ours}^{tree}
`).join("");
        const trees = lines(await run(["cat-file", "--batch-check=%(objectname)"], names));
        const sides = await writeCommits(
          trials.map(({ ours, since }, index) => ({ tree: trees[index], parent: since ?? ours }))
        );
        const pairs = trials.map(({ theirs }, index) => [sides[index] ?? "", theirs]);
        const merges = await merge(pairs, { "merge.union.driver": TEXT_MERGE, "merge.renormalize": "false" });
        return merges.map(
          ({ clean, tree }, index) => clean ? tree === trees[index] ? "nothing" : "changes" : "conflicts"
        );
      },
      async commitEdits(head, paths) {
        await run(["read-tree", head]);
        await run(["update-index", "--add", "--remove", "--replace", "-z", "--stdin"], `${paths.join("\0")}\0`);
        return (await writeCommits([{ tree: (await run(["write-tree"])).trim(), parent: head }])).join();
      }
    });
  } finally {
    rmSync3(scratch, { recursive: true, force: true });
  }
}
function trialConfig({ config }) {
  const drivers = subsections(config, "merge", "driver").map((name) => [`merge.${name}.driver`, TEXT_MERGE]);
  return {
    ...Object.fromEntries(drivers),
    "core.splitIndex": "false",
    "core.fsmonitor": "false",
    // Writing the throwaway index would start the post-index-change hook.
    "core.hooksPath": "/dev/null"
  };
}
function trialEnvironment({ commonDir }, scratch) {
  return {
    GIT_OBJECT_DIRECTORY: scratch,
    // Quoted, since a colon would separate two paths.
    GIT_ALTERNATE_OBJECT_DIRECTORIES: `"${join12(commonDir, "objects").replace(/["\\]/g, "\\$&")}"`,
    GIT_INDEX_FILE: join12(scratch, "index")
  };
}

// src/freshness/impact.ts
import { posix } from "node:path";
var INSTRUCTIONS = /* @__PURE__ */ new Set(["AGENTS.md", "AGENTS.override.md", "CLAUDE.md", "GEMINI.md"]);
var LOCKFILES = /* @__PURE__ */ new Set([
  "Cargo.lock",
  "Gemfile.lock",
  "Package.resolved",
  "Pipfile.lock",
  "Podfile.lock",
  "bun.lock",
  "bun.lockb",
  "composer.lock",
  "deno.lock",
  "flake.lock",
  "go.sum",
  "gradle.lockfile",
  "mix.lock",
  "npm-shrinkwrap.json",
  "package-lock.json",
  "packages.lock.json",
  "pdm.lock",
  "pixi.lock",
  "pnpm-lock.yaml",
  "poetry.lock",
  "pubspec.lock",
  "uv.lock",
  "yarn.lock"
]);
function summarizeImpact(files, overlap, conflicts) {
  const named = (names) => files.filter((path) => names.has(posix.basename(path)));
  return { files: files.length, overlap, conflicts, instructions: named(INSTRUCTIONS), lockfiles: named(LOCKFILES) };
}

// src/git/history.ts
import { join as join13 } from "node:path";
async function measureDistance({ commonDir }, head, tip) {
  if (head === tip) return { ahead: 0, behind: 0, exact: true };
  const counts = await git(commonDir, ["rev-list", "--left-right", "--count", `${head}...${tip}`, "--"]);
  const [ahead = 0, behind = 0] = counts.trim().split("	").map(Number);
  return { ahead, behind, exact: await seesEnoughHistory(commonDir, head, tip) };
}
async function mergeBase(folder, one, other) {
  return (await tryGit(folder, ["merge-base", one, other])).stdout.trim() || null;
}
async function contains(folder, descendant, ancestor) {
  return (await tryGit(folder, ["merge-base", "--is-ancestor", ancestor, descendant])).code === 0;
}
async function commitsBeyond(folder, head, others) {
  const input = [head, ...others.map((other) => `^${other}`), ""].join("\n");
  return lines(await git(folder, ["rev-list", "--topo-order", "--ignore-missing", "--stdin"], { input }));
}
async function everRecorded(folder, head, path, sha) {
  const search = [
    "log",
    "-1",
    "--no-show-signature",
    "--format=%H",
    "--ignore-submodules=none",
    `--find-object=${sha}`
  ];
  return await git(folder, ["--literal-pathspecs", ...search, head, "--", path]) !== "";
}
function shallowCommits(commonDir) {
  return lines(String(readIfPresent(join13(commonDir, "shallow")) ?? ""));
}
async function seesEnoughHistory(commonDir, head, tip) {
  const shallow = new Set(shallowCommits(commonDir));
  if (shallow.size === 0) return true;
  const list = async (...args) => lines(await git(commonDir, ["rev-list", ...args, "--"]));
  const cuts = (await list("--max-parents=0", head, tip)).filter((sha) => shallow.has(sha));
  if (cuts.length === 0) return true;
  if ((await list("--max-parents=0", `${head}...${tip}`)).length > 0) return false;
  for (const line of await list("--boundary", `${head}...${tip}`)) {
    if (line.startsWith("-") && (await list("--max-parents=0", ...cuts, `^${line.slice(1)}`)).length > 0) return false;
  }
  return true;
}

// src/freshness/merged.ts
var MOST_TRIES = 25;
async function isMerged(repository, fork, known) {
  const folder = repository.commonDir;
  const { head, tip, mergeBase: mergeBase2 } = fork;
  const ours = known?.ours ?? await changedFiles(folder, mergeBase2, head);
  const changedThere = new Set(known?.theirs.map(({ path }) => path));
  const probe = ours.find(({ path }) => !changedThere.has(path));
  if (probe && !await wasTouched(folder, mergeBase2, tip, probe.path)) return false;
  const own = await commitChanges(folder, mergeBase2, head);
  const { parents: [parent, merged] = [], changes = [] } = own.at(-1) ?? {};
  if (ours.length === 0)
    return parent !== void 0 && merged !== void 0 && wasMergedBefore(repository, parent, tip);
  if (changes.length === 0 && !merged) return false;
  const history = await commitChanges(folder, mergeBase2, tip);
  const candidates = findCandidates(history, ours, own);
  if (candidates.length === 0) return false;
  return withTrials(repository, folder, async (trials) => {
    const effects = await trials.effects(candidates.map((sha) => ({ ours: sha, theirs: head })));
    for (const landing of candidates.filter((_, index) => effects[index] === "nothing")) {
      if (!await undoesMergedWork(trials, own, fork, landing)) return true;
    }
    return false;
  });
}
async function wasMergedBefore(repository, head, tip) {
  const mergeBase2 = await mergeBase(repository.commonDir, head, tip);
  return mergeBase2 !== null && mergeBase2 !== head && isMerged(repository, { head, tip, mergeBase: mergeBase2 });
}
function findCandidates(history, ours, own) {
  const key = ({ path, version }) => `${version} ${path}`;
  const ownChanges = own.flatMap(({ changes, parents }) => parents.length > 1 ? [] : changes);
  const latest = new Map([...ownChanges, ...ours].map((change) => [change.path, key(change)]));
  const superseded = new Set(ownChanges.filter((change) => latest.get(change.path) !== key(change)).map(key));
  const untouched = new Set(ours.map(({ path }) => path));
  let likely = [];
  let possible = [];
  for (const { sha, changes } of history) {
    const shared = changes.filter(({ path }) => latest.has(path));
    for (const { path } of shared) untouched.delete(path);
    if (shared.length === 0 || untouched.size > 0) continue;
    if (shared.some((change) => change.after !== "absent" && superseded.has(key(change))))
      [likely, possible] = [[], []];
    (shared.length === changes.length ? likely : possible).push(sha);
  }
  const first = [...likely.slice(0, MOST_TRIES), ...possible.slice(0, MOST_TRIES)];
  return first.length > 0 ? [.../* @__PURE__ */ new Set([...first, ...history.slice(-1).map(({ sha }) => sha)])] : [];
}
async function undoesMergedWork(trials, own, fork, landing) {
  const touched = /* @__PURE__ */ new Set();
  const replays = own.flatMap(({ parents: [since, merged], changes }, index) => {
    const revises = changes.some(({ path }) => touched.has(path));
    for (const { path } of merged ? [] : changes) touched.add(path);
    return revises && !merged ? { since, index } : [];
  });
  const replay = (ours) => trials.effects(replays.map(({ since }) => ({ ours, theirs: fork.head, since })));
  const lastMerge = own.findLastIndex(({ parents }) => parents.length > 1);
  const onLanding = await replay(landing);
  if (replays.some(({ index }, at) => onLanding[at] === "changes" || onLanding[at] === "conflicts" && index > lastMerge)) {
    return true;
  }
  return landing !== fork.tip && (await replay(fork.tip)).includes("changes");
}

// src/freshness/incoming.ts
async function readIncoming(comparison) {
  const { repository, tree, fork, changes, cachePath } = comparison;
  const pair = `${fork.head} ${fork.tip}`;
  const last = readCache(cachePath);
  const worked = last?.pair === pair && last.merged !== null ? last : { pair, ...await compare(repository, fork) };
  const edited = editedAmong(tree, worked.files, changes);
  const edits = edited.map((path) => describeFile(join14(tree.path, path))).join();
  if (worked.trial?.edits !== edits) {
    const conflicts = worked.mayConflict || edited.length > 0 ? await tryMerging(comparison, edited) : [];
    worked.trial = conflicts ? { edits, conflicts } : void 0;
    writeCache(cachePath, worked);
  }
  const { files, overlap, trial, merged, replacedSubmodules: replacedSubmodules2 } = worked;
  return {
    impact: trial ? summarizeImpact(files, [.../* @__PURE__ */ new Set([...overlap, ...edited])].sort(), trial.conflicts) : null,
    merged: merged ?? false,
    endangeredSubmodules: replacedSubmodules2.filter((path) => holdsFiles(join14(tree.path, path)))
  };
}
async function compare(repository, fork) {
  const { head, tip, mergeBase: mergeBase2 } = fork;
  const [theirs, ours] = await Promise.all([
    changedFiles(repository.commonDir, mergeBase2, tip),
    head === mergeBase2 ? [] : changedFiles(repository.commonDir, mergeBase2, head)
  ]);
  const files = theirs.map(({ path }) => path);
  const own = new Set(ours.map(({ path }) => path));
  const overlap = files.filter((path) => own.has(path));
  return {
    files,
    overlap,
    replacedSubmodules: replacedSubmodules(theirs),
    mayConflict: overlap.length > 0 || addsInTheWay(ours, theirs) || addsInTheWay(theirs, ours),
    merged: head !== mergeBase2 && await isMerged(repository, fork, { ours, theirs }).catch(() => null)
  };
}
function addsInTheWay(side, other) {
  const contested = new Set(other.flatMap(({ path, after }) => after === "absent" ? foldersOf(path) : path));
  return side.some(({ path, before }) => before === "absent" && foldersOf(path).some((name) => contested.has(name)));
}
function tryMerging({ repository, tree, fork }, edited) {
  return withTrials(repository, historyFolder(repository, tree.path), async (trials) => {
    const ours = edited.length > 0 ? await trials.commitEdits(fork.head, edited) : fork.head;
    return trials.conflicts(ours, fork.tip);
  }).catch(() => null);
}
function editedAmong(tree, files, changes) {
  const changed = new Set(changes.map(({ path }) => path));
  const isInUntrackedFolder = (path) => foldersOf(path).some((folder) => changed.has(`${folder}/`)) && statIfPresent(join14(tree.path, path)) !== null;
  return changed.size === 0 ? [] : files.filter((path) => changed.has(path) || isInUntrackedFolder(path));
}
function replacedSubmodules(changes) {
  const gone = changes.filter(({ before, after }) => before === "submodule" && after !== "submodule");
  if (gone.length === 0) return [];
  const written = new Set(changes.filter(({ after }) => after !== "absent").map(({ path }) => path));
  const writtenInto = new Set([...written].flatMap(foldersOf));
  return gone.map(({ path }) => path).filter((path) => writtenInto.has(path) || [path, ...foldersOf(path)].some((place) => written.has(place)));
}
function foldersOf(path) {
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
}
function describeFile(path) {
  const file = statIfPresent(path);
  return `${path} ${file?.size} ${file?.ctimeMs}`;
}
function holdsFiles(path) {
  return Boolean(statIfPresent(path)?.isDirectory()) && readdirSync3(path).length > 0;
}

// src/freshness/move-log.ts
import { join as join15 } from "node:path";
function readMove(tree) {
  return readCache(movePath(tree));
}
function saveMove(tree, move) {
  writeAtomically(movePath(tree), JSON.stringify(move));
}
function movePath({ gitDir }) {
  return join15(gitDir, "freshtree", "move.json");
}

// src/freshness/pinning.ts
var GENERATIONS = 4;
async function whyPinned(session, { tree, head, following }, base) {
  const { branch } = tree;
  const recorded = following?.branch === branch && recordsBase(following, base);
  if (branch === null) return recorded && following.detachedAt === head ? null : "HEAD is detached.";
  if (recorded && !await wasRemade(tree, branch, following)) return null;
  if (await descendsFromBase(session, tree, branch, base, GENERATIONS)) return null;
  const tracked = trackedBranch(session.repository.config, branch);
  if (tracked) return `${branch} tracks ${tracked.remote}/${tracked.branch}.`;
  return `Nothing shows that ${branch} was started from ${baseName(base)}.`;
}
async function descendsFromBase(session, tree, branch, base, generations) {
  if (base.kind === "commit") return false;
  const tracked = trackedBranch(session.repository.config, branch);
  if (branch === base.branch) return !tracked || tracked.branch === branch;
  if (tracked) return base.kind === "remote" && tracked.remote === base.remote && tracked.branch === base.branch;
  const { startedFrom, birth } = await traceOrigin(tree, branch);
  if (!startedFrom || !birth || generations === 0) return false;
  if (startedFrom === "HEAD") return wasAt(tree, branchRef(base.branch ?? ""), birth);
  if (startedFrom === baseRef(base)) return true;
  const parent = branchOf(startedFrom);
  if (parent === null) return false;
  if (readFollowings(tree).some((record) => record.branch === parent && recordsBase(record, base))) return true;
  return descendsFromBase(session, tree, parent, base, generations - 1);
}
function recordsBase({ base: recorded }, base) {
  return recorded?.kind === base.kind && baseArgument(recorded) === baseArgument(base);
}
async function wasRemade(tree, branch, { recordedAt }) {
  const { birth } = await traceOrigin(tree, branch);
  return birth !== null && birth.seconds * 1e3 > recordedAt;
}

// src/freshness/standing.ts
import { join as join17 } from "node:path";

// src/freshness/distance.ts
import { join as join16 } from "node:path";
async function exactDistance(session, head, { base, sha }) {
  const { repository } = session;
  const measure = () => measureDistance(repository, head, sha);
  const first = await measure();
  if (first.exact || repository.fetchDepth || base.kind !== "remote" || !base.branch) return first;
  const ref = branchRef(base.branch);
  return withLock(join16(repository.commonDir, "freshtree", "deepen"), async () => {
    const wait = session.startWaiting();
    let distance = await measure();
    for (let commits = 16; !distance.exact; commits *= 4) {
      const before = shallowCommits(repository.commonDir).join();
      const outcome = await deepen(repository, base.remote, ref, commits, wait);
      if ("reason" in outcome || shallowCommits(repository.commonDir).join() === before) break;
      distance = await measure();
    }
    return distance;
  });
}

// src/freshness/standing.ts
async function readStanding(session, subject, tip) {
  const { tree, head, following } = subject;
  const path = statePath(session, tree, "standing", tip.base);
  const last = readCache(path);
  const accepted = following?.accepted ?? [];
  const formerTips = head === tip.sha ? [] : await readFormerTips(session, tip);
  const key = fingerprint([head, tip.sha, ...accepted, ...formerTips].join());
  if (last?.key === key && last.standing.exact) return last.standing;
  const witnesses = [...formerTips, last?.standing.dropped ?? last?.standing.mergeBase ?? []].flat();
  const distance = await exactDistance(session, head, tip);
  const { commonDir } = session.repository;
  const [common, dropped] = await Promise.all([
    distance.behind === 0 ? tip.sha : distance.ahead === 0 ? head : mergeBase(commonDir, head, tip.sha),
    distance.ahead > 0 && tip.base.kind !== "commit" ? newestDropped(commonDir, head, [tip.sha, ...accepted], witnesses) : null
  ]);
  const standing = { ...distance, mergeBase: common, dropped };
  writeCache(path, { key, standing });
  return standing;
}
function statePath({ repository }, { gitDir }, name, base) {
  return join17(historyFolder(repository, gitDir), "freshtree", `${name}-${fingerprint(baseArgument(base))}.json`);
}
function readFormerTips(session, { base, sha }) {
  const ref = baseRef(base);
  return session.once(
    `former tips ${ref} ${sha}`,
    async () => ref ? formerValues(session.repository.commonDir, ref) : []
  );
}
async function newestDropped(folder, head, kept, formerTips) {
  const [beyondBase, own] = await Promise.all([
    commitsBeyond(folder, head, kept),
    commitsBeyond(folder, head, [...kept, ...formerTips])
  ]);
  const neverInBase = new Set(own);
  return beyondBase.find((sha) => !neverInBase.has(sha)) ?? null;
}

// src/freshness/facts.ts
var NOTHING_INCOMING = { impact: null, merged: false, endangeredSubmodules: [] };
async function gatherFacts(session, local, target) {
  const { repository } = session;
  const { tree, head, changes } = local;
  const { tip, following, followed = tip.base } = target;
  const subject = { tree, head, following };
  const standing = await readStanding(session, subject, tip);
  const { ahead, behind, mergeBase: mergeBase2, dropped } = standing;
  const fork = behind > 0 && mergeBase2 && { head, tip: tip.sha, mergeBase: mergeBase2 };
  const [incoming, operation, pinned] = await Promise.all([
    fork ? readIncoming({ repository, tree, fork, changes, cachePath: statePath(session, tree, "incoming", tip.base) }) : NOTHING_INCOMING,
    behind > 0 || dropped ? operationInProgress(repository, tree) : null,
    behind > 0 && ahead === 0 && changes.length === 0 ? whyPinned(session, subject, followed) : null
  ]);
  return { ...local, ...standing, ...incoming, tip, following, operation, pinned, obstacle: halfWritten(local) };
}
function halfWritten({ tree, head, changes }) {
  if (changes.length === 0) return null;
  if (!existsSync5(join18(tree.gitDir, "index"))) return { kind: "half-checked-out" };
  const move = readMove(tree);
  return move?.from === head && !move.settled ? { kind: "half-updated", target: move.to, detail: move.failure ?? null } : null;
}

// src/freshness/local-state.ts
import { join as join21 } from "node:path";

// src/git/status.ts
var FIELDS_BEFORE_PATH = { "1": 8, u: 10, "?": 1 };
async function readStatus(folder, { untracked }) {
  const output = await git(folder, [
    "--no-optional-locks",
    "status",
    "--porcelain=v2",
    "-z",
    "--branch",
    "--no-ahead-behind",
    "--no-renames",
    `--ignore-submodules=${untracked ? "none" : "untracked"}`,
    untracked ? "-unormal" : "-uno"
  ]);
  const entries = fields(output);
  const header = (name, none) => {
    const value = entries.find((entry) => entry.startsWith(`# branch.${name} `))?.split(" ")[2];
    return value === void 0 || value === none ? null : value;
  };
  return {
    head: header("oid", "(initial)"),
    branch: header("head", "(detached)"),
    changes: entries.filter((entry) => !entry.startsWith("#")).map(parseChange2)
  };
}
function parseChange2(entry) {
  const parts = entry.split(" ");
  const [type = "", letters = "", flags = ""] = parts;
  const path = parts.slice(FIELDS_BEFORE_PATH[type]).join(" ");
  if (type === "?") return { path, kind: "untracked" };
  if (!letters.startsWith(".")) return { path, kind: "staged" };
  if (letters !== ".M" || !flags.startsWith("S")) return { path, kind: "unstaged" };
  const submodule = { recorded: parts[7] ?? "", moved: flags[1] === "C", edited: !flags.endsWith("..") };
  return { path, kind: "unstaged", submodule };
}

// src/worktrees/ignore-file.ts
import { appendFileSync, mkdirSync as mkdirSync3, rmSync as rmSync4, truncateSync } from "node:fs";
import { dirname as dirname5, join as join20 } from "node:path";

// src/worktrees/layout.ts
import { readdirSync as readdirSync4 } from "node:fs";
import { join as join19 } from "node:path";
var WORKTREES_FOLDER = ".worktrees";
function folderName(branch) {
  return branch.replaceAll("/", "_");
}
function chooseFolder(root, branch, registered) {
  const plain = join19(root, WORKTREES_FOLDER, folderName(branch));
  for (let attempt = 0; ; attempt++) {
    const path = attempt === 0 ? plain : withSuffix(plain, `${attempt} ${branch}`);
    const found = statIfPresent(path);
    if (!registered.includes(path) && (!found || found.isDirectory() && readdirSync4(path).length === 0)) return path;
  }
}
function withSuffix(name, identity) {
  return `${name}-${fingerprint(identity).slice(-6)}`;
}

// src/worktrees/ignore-file.ts
var LINE = `${WORKTREES_FOLDER}/`;
var AS_LAST_LINE = /(^|\r?\n)\.worktrees\/\r?\n$/;
async function fileNeedingIgnoreLine({ repository, settings }) {
  const { root, commonDir, bare } = repository;
  if (bare || await isIgnored(root, `${LINE}x`)) return null;
  const gitignore = join20(root, ".gitignore");
  const excluding = settings.ignoreFile === "exclude" || statIfPresent(gitignore)?.isSymbolicLink();
  const path = excluding ? join20(commonDir, "info", "exclude") : gitignore;
  return AS_LAST_LINE.test(readBytes(path)) ? null : path;
}
async function ensureIgnored(session) {
  if (!await fileNeedingIgnoreLine(session)) return null;
  const path = await withLock(lockPath(session), () => appendLine(session));
  return path?.endsWith(".gitignore") ? `Added ${LINE} to ${path}. Commit that line.` : null;
}
async function hasOwnAddition(root) {
  return await lengthBeforeAddition(root) !== void 0;
}
function withoutOwnAddition(session, work) {
  const { root } = session.repository;
  return withLock(lockPath(session), async () => {
    const length = await lengthBeforeAddition(root);
    if (length === null) rmSync4(join20(root, ".gitignore"));
    else if (length !== void 0) truncateSync(join20(root, ".gitignore"), length);
    try {
      return await work();
    } finally {
      await appendLine(session);
    }
  });
}
async function appendLine(session) {
  const path = await fileNeedingIgnoreLine(session);
  if (!path) return null;
  const content = readBytes(path);
  const lineEnd = content.includes("\r\n") ? "\r\n" : "\n";
  mkdirSync3(dirname5(path), { recursive: true });
  appendFileSync(path, `${content === "" || content.endsWith("\n") ? "" : lineEnd}${LINE}${lineEnd}`);
  return path;
}
async function lengthBeforeAddition(root) {
  const content = readBytes(join20(root, ".gitignore"));
  const addition = AS_LAST_LINE.exec(content);
  if (!addition) return void 0;
  for (const length of /* @__PURE__ */ new Set([addition.index + (addition[1]?.length ?? 0), addition.index])) {
    const comparison = await compareWithIndex(root, ".gitignore", Buffer.from(content.slice(0, length), "latin1"));
    if (comparison === "same") return length;
    if (comparison === "untracked" && length === 0 && !addition[1]) return null;
  }
  return void 0;
}
function readBytes(path) {
  return readIfPresent(path)?.toString("latin1") ?? "";
}
function lockPath({ repository }) {
  return join20(repository.commonDir, "freshtree", "ignore-file");
}

// src/freshness/local-state.ts
async function readLocalState(session, opened) {
  const untracked = session.settings.untracked === "dirty";
  const status2 = await readStatus(opened.path, { untracked });
  const { head } = status2;
  const tree = { ...opened, branch: status2.branch ?? operationBranch(opened.gitDir) };
  if (!head) {
    throw new FreshtreeError("no-commits", `${tree.path} has no commits yet, so there is nothing to compare.`, [
      gitCommand(tree.path, "status")
    ]);
  }
  const theirs = [];
  for (const change of status2.changes) {
    if (!await isOurDoing(session, tree, change)) theirs.push(change);
  }
  return { tree, head, ...await sortOutSubmodules(tree.path, theirs, untracked) };
}
async function isOurDoing({ repository }, tree, change) {
  if (tree.path !== repository.root || change.kind === "staged") return false;
  if (change.path === ".gitignore") return hasOwnAddition(repository.root);
  return change.kind === "untracked" && change.path === `${WORKTREES_FOLDER}/`;
}
async function sortOutSubmodules(folder, changes, untracked) {
  const found = { changes: [], laggingSubmodules: [] };
  for (const change of changes) {
    const inside = change.submodule && await inspectSubmodule(folder, change.path, change.submodule, untracked);
    if (!inside || inside.hasWork) found.changes.push(change);
    if (inside) found.laggingSubmodules.push(...inside.lagging);
  }
  return found;
}
async function inspectSubmodule(parent, path, { recorded, moved, edited }, untracked) {
  const folder = join21(parent, path);
  const inside = await sortOutSubmodules(
    folder,
    edited ? (await readStatus(folder, { untracked })).changes : [],
    untracked
  );
  const head = moved ? await resolveCommit(folder, "HEAD") : null;
  const leftBehind = head !== null && (await contains(folder, recorded, head) || await everRecorded(parent, "HEAD", path, head));
  const lags = leftBehind || head !== null && !await contains(folder, head, recorded);
  return {
    hasWork: inside.changes.length > 0 || moved && !leftBehind,
    lagging: [...lags ? [{ folder, recorded, hasOwnCommits: !leftBehind }] : [], ...inside.laggingSubmodules]
  };
}

// src/freshness/remedies.ts
import { join as join22 } from "node:path";

// src/git/fast-forward.ts
var SAFE_MERGE = ["merge", "--ff-only", "-s", "ort", "--no-autostash", "--no-overwrite-ignore"];
async function fastForward(repository, tree, sha, { onProgress }) {
  const config = { "maintenance.auto": "false", ...safeMergeConfig(repository, tree) };
  const { stderr } = await runCheckout(tree.path, [...SAFE_MERGE, "--no-stat", sha], { config, onProgress });
  if (await resolveCommit(tree.path, "HEAD") === sha) return { moved: true };
  return { moved: false, inTheWay: pathsInTheWay(stderr), detail: summarize(stderr) || "git merge was killed." };
}
function safeMergeConfig({ config }, { branch }) {
  const key = `branch.${branch ?? "HEAD"}.mergeoptions`;
  const options = config.get(key);
  if (options === void 0) return {};
  return { [key]: /(^|\s)--verify-signatures/.test(options) ? "--verify-signatures" : "" };
}
function pathsInTheWay(stderr) {
  const lists = stderr.matchAll(
    /^error: .*(?:would be (?:overwritten|removed)|would lose untracked).*:\n((?:\t.*\n)+)/gm
  );
  return [...lists].flatMap(([, list = ""]) => list.slice(1, -1).split("\n	"));
}

// src/freshness/remedies.ts
function commandsFor(session, facts) {
  const { repository } = session;
  const { tree, tip, changes, following, endangeredSubmodules } = facts;
  const git2 = (...args) => gitCommand(tree.path, ...args);
  const follow2 = (base) => freshtreeCommand(tree.path, "follow", "--base", base);
  const setAside = (paths) => [.../* @__PURE__ */ new Set([...paths, ...endangeredSubmodules])].map((path) => join22(tree.path, path)).map((path) => shellCommand("mv", path, unusedName(path)));
  const safeConfig = Object.entries(safeMergeConfig(repository, tree)).flatMap((entry) => ["-c", entry.join("=")]);
  const mergeFlags = [
    ...repository.config.get("merge.ff") === "only" ? ["--ff"] : [],
    ...facts.mergeBase ? [] : ["--allow-unrelated-histories"]
  ];
  const tracked = tree.branch && !following?.base ? trackedBranch(repository.config, tree.branch) : null;
  const own = tracked && `${tracked.remote}/${tracked.branch}`;
  return {
    git: git2,
    check: checkCommand(session, tree),
    follow: follow2,
    followOwn: own && own !== baseName(tip.base) ? [follow2(own)] : [],
    commitEdits: changes.some(({ kind }) => kind !== "untracked") ? git2("commit", "--all", "-m", "Work in progress") : null,
    merge: all(...setAside([]), git2(...safeConfig, "merge", ...mergeFlags, tip.sha)),
    fastForward: (inTheWay) => all(...setAside(inTheWay), git2(...safeConfig, ...SAFE_MERGE, tip.sha))
  };
}
function checkCommand({ options }, tree) {
  return freshtreeCommand(tree.path, "check", ...options.base ? ["--base", options.base] : []);
}
function finishCheckoutCommand(repository, tree) {
  const locks = [...presentLocks(repository, tree), join22(tree.gitDir, "locked")];
  return all(
    shellCommand("rm", "-f", ...locks),
    gitCommand(tree.path, "read-tree", "HEAD"),
    `${gitCommand(tree.path, "ls-files", "-z", "--deleted")} | ${gitCommand(tree.path, "checkout-index", "-z", "--stdin")}`
  );
}
function all(...commands) {
  return commands.filter(Boolean).join(" && ");
}
function unusedName(path) {
  for (let number = 1; ; number++) {
    const name = `${path}.saved${number === 1 ? "" : number}`;
    if (!statIfPresent(name)) return name;
  }
}

// src/freshness/advice.ts
function advise(session, facts, decision) {
  const commands = commandsFor(session, facts);
  const { git: git2, check: check2, follow: follow2, merge, commitEdits } = commands;
  const { tree, head, tip } = facts;
  if (decision.verdict === "fresh") return { detail: null, next: [] };
  if (decision.state === "blocked") return adviseBlocked(session, facts, decision.reason, commands);
  if (decision.state === "rewritten") {
    const rebase = git2("rebase", "--autostash", "--onto", tip.sha, facts.dropped ?? head);
    return { detail: `The newest dropped commit is ${facts.dropped}.`, next: [rebase, follow2(baseArgument(tip.base))] };
  }
  if (facts.behind === 0) {
    const look = decision.state === "ahead" ? git2("log", "--oneline", `${tip.sha}..HEAD`) : git2("status");
    return { detail: "The strict setting counts that as stale.", next: [look, `${check2} --no-strict`] };
  }
  switch (decision.state) {
    case "merged": {
      const restart = git2("rebase", "--autostash", "--onto", tip.sha, head);
      const removable = tree.path !== session.repository.root && tree.branch && facts.changes.length === 0;
      const remove = removable && freshtreeCommand(session.repository.root, "remove", tree.branch ?? "");
      return { detail: null, next: remove ? [remove, restart] : [restart] };
    }
    case "diverged":
      return {
        detail: facts.mergeBase ? null : "The two share no history.",
        next: [all(commitEdits, merge), ...commands.followOwn]
      };
    case "dirty":
      if (facts.changes.some(({ kind }) => kind !== "untracked")) {
        return { detail: null, next: [commands.fastForward([]), all(commitEdits, merge)] };
      }
      return {
        detail: "Only untracked files hold it back. With the setting untracked = ignore they would not.",
        next: [
          commands.fastForward(facts.impact?.overlap ?? []),
          all(git2("config", "freshtree.untracked", "ignore"), check2)
        ]
      };
    default:
      return { detail: null, next: [check2] };
  }
}
function adviseBlocked(session, facts, reason, commands) {
  const { git: git2, check: check2, follow: follow2, fastForward: fastForward2 } = commands;
  const { tree, head, tip, operation, obstacle } = facts;
  const unlock = (locks) => locks.length > 0 ? shellCommand("rm", "-f", ...locks) : null;
  if (operation) {
    const finish = operation === "bisect" ? git2("bisect", "reset") : git2(operation, "--continue");
    return { detail: `A git ${operation} is in progress.`, next: [all(finish, check2), git2("status")] };
  }
  if (reason === "pinned") {
    const move = all(follow2(baseArgument(tip.base)), check2);
    return { detail: facts.pinned, next: [...commands.followOwn, move, follow2(head)] };
  }
  if (reason === "submodule-behind") {
    const catchUp = facts.laggingSubmodules.flatMap(({ folder, recorded, hasOwnCommits }) => [
      gitCommand(folder, "fetch"),
      gitCommand(folder, ...hasOwnCommits ? ["merge"] : ["checkout", "--detach"], "--no-overwrite-ignore", recorded)
    ]);
    const folders = listSome(facts.laggingSubmodules.map(({ folder }) => folder));
    return { detail: `A submodule is not at the commit that HEAD records: ${folders}.`, next: [all(...catchUp)] };
  }
  const leftLocks = unlock(presentLocks(session.repository, tree));
  switch (obstacle?.kind) {
    case "locked":
      return {
        detail: `git's lock ${listSome(obstacle.locks)} is there. Delete it only if no git command is running.`,
        next: [all(unlock(obstacle.locks), check2), check2]
      };
    case "refused":
      return { detail: obstacle.detail, next: [check2, fastForward2([])] };
    case "half-updated":
      return {
        detail: `A fast-forward did not finish (${obstacle.detail ?? "it was interrupted"}). Unless git is still at it, some files are half updated. The stash will keep them, with any edits of your own.`,
        next: [all(leftLocks, git2("stash", "push", "--include-untracked"), check2)]
      };
    case "half-checked-out":
      return {
        detail: "Its files were never fully checked out. Unless git is still at it, the missing ones must be written.",
        next: [finishCheckoutCommand(session.repository, tree)]
      };
    default: {
      const paths = obstacle?.paths ?? [];
      const names = listSome([...paths, ...facts.endangeredSubmodules]);
      return { detail: `Moving to ${baseName(tip.base)} would overwrite ${names}.`, next: [fastForward2(paths)] };
    }
  }
}

// src/freshness/upstream.ts
function ownRemoteBranches({ repository }, { branch }) {
  return branch ? [.../* @__PURE__ */ new Set([branch, trackedBranch(repository.config, branch)?.branch ?? branch])] : [];
}
async function readUpstream({ repository }, { tree, head, tip }) {
  const { base, alongside } = tip;
  const tracked = tree.branch ? trackedBranch(repository.config, tree.branch) : null;
  const namesake = tree.branch && base.kind === "remote" ? { remote: base.remote, branch: tree.branch } : null;
  const isFetched = ({ remote }) => base.kind === "remote" && remote === base.remote;
  for (const own of tracked?.branch === tree.branch ? [tracked] : [namesake, tracked]) {
    if (!own || isFetched(own) && base.kind === "remote" && own.branch === base.branch) continue;
    const answered = isFetched(own) && alongside.has(own.branch);
    const sha = answered ? alongside.get(own.branch) : await readRef(repository.commonDir, trackingRef(own));
    if (!sha) continue;
    const { ahead, behind, exact } = await measureDistance(repository, head, sha);
    return { ref: `${own.remote}/${own.branch}`, sha, ahead: exact ? ahead : null, behind: exact ? behind : null };
  }
  return null;
}

// src/freshness/report.ts
async function buildReport(session, { facts, before }) {
  const { tree, tip, exact } = facts;
  const decision = decide(facts, session.settings);
  const { detail, next } = advise(session, facts, decision);
  const exactOrNull = (count) => exact || count === 0 ? count : null;
  return {
    schemaVersion: 1,
    verdict: decision.verdict,
    state: before && decision.verdict === "fresh" ? "updated" : decision.state,
    reason: decision.reason,
    detail,
    source: tip.source,
    path: tree.path,
    branch: tree.branch,
    base: baseName(tip.base),
    localSha: facts.head,
    remoteSha: tip.sha,
    mergeBaseSha: facts.mergeBase,
    provisionedSha: facts.following?.provisionedSha ?? null,
    updatedFrom: before?.head ?? null,
    ahead: exactOrNull(facts.ahead),
    behind: exactOrNull(facts.behind),
    dirty: facts.changes.length > 0,
    upstream: await readUpstream(session, facts),
    impact: (before ?? facts).impact,
    lastKnown: null,
    checkedAt: (/* @__PURE__ */ new Date()).toISOString(),
    next
  };
}

// src/freshness/unverified.ts
async function unverifiedReport(session, { tree, head, changes }, tip, following) {
  const retry = checkCommand(session, tree);
  const follow2 = (base) => freshtreeCommand(tree.path, "follow", "--base", base);
  const elsewhere = following?.parentBase ?? (tip.base.kind === "remote" && tip.base.branch ? { ...tip.base, branch: null } : null);
  return {
    schemaVersion: 1,
    verdict: "unknown",
    state: "unverified",
    reason: tip.reason,
    detail: tip.detail,
    source: tip.base.kind === "remote" ? "remote" : "local",
    path: tree.path,
    branch: tree.branch,
    base: baseName(tip.base),
    localSha: head,
    remoteSha: null,
    mergeBaseSha: null,
    provisionedSha: following?.provisionedSha ?? null,
    updatedFrom: null,
    ahead: null,
    behind: null,
    dirty: changes.length > 0,
    upstream: null,
    impact: null,
    lastKnown: await readLastKnown(session, head, tip),
    checkedAt: (/* @__PURE__ */ new Date()).toISOString(),
    next: [
      ...tip.reason === "base-missing" && elsewhere ? [follow2(baseArgument(elsewhere))] : [],
      ...waysToVerify(session, tip, retry)
    ]
  };
}
function unverifiedError(tip, outcome, next) {
  const cause = tip.detail.replace(/\.?$/, ".");
  return new FreshtreeError(
    tip.reason,
    `${outcome}: ${baseName(tip.base)} could not be verified (${tip.reason}). ${cause}`,
    next
  );
}
function waysToVerify({ repository, settings }, { base, reason }, retry) {
  if (base.kind !== "remote") return [gitCommand(repository.root, "branch", "--all")];
  const fetch = gitCommand(repository.root, "fetch", base.remote);
  switch (reason) {
    case "base-missing":
      return [gitCommand(repository.root, "ls-remote", "--heads", base.remote)];
    case "timeout":
      return [`${retry} --timeout ${Math.min(Math.max(60, Math.ceil(settings.timeout * 3)), 3600)}`, fetch];
    case "unreachable":
      return [retry, fetch];
    default:
      return [fetch, retry];
  }
}
async function readLastKnown(session, head, { base }) {
  const last = lastVerified(session, base);
  if (!last) return null;
  const distance = await measureDistance(session.repository, head, last.sha).catch(() => null);
  return { ...last, behind: distance?.exact ? distance.behind : null };
}

// src/freshness/update.ts
var GIT_LOCK_WAIT_MS = 2e3;
async function updateTree(session, seen, target, { move }) {
  const work = async () => {
    const local = await readLocalState(session, seen.tree);
    await settleLastMove(session, local);
    if (local.tree.branch !== seen.tree.branch) return { facts: seen };
    const facts = await gatherFacts(session, local, target);
    return move && decide(facts, session.settings).state === "behind" ? moveTree(session, facts, target) : { facts };
  };
  let began = false;
  try {
    return await withLock(movePath(seen.tree), () => {
      began = true;
      return work();
    });
  } catch (error) {
    if (began) throw error;
    return {
      facts: move && seen.behind > 0 ? { ...seen, obstacle: { kind: "refused", detail: messageOf(error) } } : seen
    };
  }
}
async function moveTree(session, before, target) {
  const { tree, head, tip, following } = before;
  const locks = await lastingLocks(session, tree);
  if (locks.length > 0) return { facts: { ...before, obstacle: { kind: "locked", locks } } };
  const ignoreLineOut = await isIgnoreLineInTheWay(session, before);
  const move = { from: head, to: tip.sha, began: Date.now(), settled: false, ignoreLineOut };
  const merge = () => fastForward(session.repository, tree, tip.sha, session.options);
  saveMove(tree, move);
  const result = await (ignoreLineOut ? withoutOwnAddition(session, merge) : merge());
  if (result.moved && following?.detachedAt) await saveFollowing(tree, { ...following, detachedAt: tip.sha });
  const local = await readLocalState(session, tree);
  const settled = result.moved || result.inTheWay.length > 0 || local.changes.length === 0;
  saveMove(tree, { ...move, settled, ignoreLineOut: false, failure: result.moved ? void 0 : result.detail });
  const facts = await gatherFacts(session, local, target);
  if (result.moved) return { facts, before };
  if (!settled || facts.behind === 0) return { facts };
  const { inTheWay: paths, detail } = result;
  return {
    facts: { ...facts, obstacle: paths.length > 0 ? { kind: "would-overwrite", paths } : { kind: "refused", detail } }
  };
}
async function settleLastMove(session, { tree, head, changes }) {
  const move = readMove(tree);
  if (!move || move.settled || presentLocks(session.repository, tree).length > 0) return;
  if (move.ignoreLineOut) await ensureIgnored(session);
  saveMove(tree, { ...move, ignoreLineOut: false, settled: head !== move.from || changes.length === 0 });
}
async function isIgnoreLineInTheWay({ repository }, { tree, head, tip }) {
  if (tree.path !== repository.root || !await hasOwnAddition(repository.root)) return false;
  return (await changedFiles(tree.path, head, tip.sha)).some(({ path }) => path === ".gitignore");
}
async function lastingLocks({ repository }, tree) {
  const deadline = performance.now() + GIT_LOCK_WAIT_MS;
  for (; ; ) {
    const locks = presentLocks(repository, tree);
    if (locks.length === 0 || performance.now() > deadline) return locks;
    await pause();
  }
}

// src/freshness/check.ts
async function checkTree(session, tree, { update }) {
  const following = await findFollowing(tree);
  const base = await chooseBase(session, { following, alongside: ownRemoteBranches(session, tree) });
  const check2 = { tree, following, base, update };
  const report = await checkAgainst(session, check2, base);
  return base.kind === "local" && report.verdict === "fresh" ? checkStack(session, check2, report) : report;
}
async function checkAgainst(session, check2, base) {
  const { tree, following, update } = check2;
  const lastMove = readMove(tree);
  const alongside = ownRemoteBranches(session, tree);
  let [tip, local] = await Promise.all([learnTip(session, base, alongside), readLocalState(session, tree)]);
  for (let confirmed = false; tip.sha !== null; confirmed = true) {
    const target = { tip, following, followed: base === check2.base ? tip.base : check2.base };
    const seen = await gatherFacts(session, local, target);
    const move = readMove(tree);
    const disturbed = move !== null && (!move.settled || !lastMove?.settled || move.began !== lastMove.began);
    const movable = update && decide(seen, session.settings).state === "behind";
    const outcome = movable || disturbed ? await updateTree(session, seen, target, { move: update }) : { facts: seen };
    if (confirmed || !outcome.facts.dropped) return buildReport(session, outcome);
    local = outcome.facts;
    tip = await findTip(session, base, { alongside, since: now() });
  }
  return unverifiedReport(session, local, tip, following);
}
async function checkStack(session, check2, own) {
  const visited = /* @__PURE__ */ new Set();
  let report = own;
  let base = check2.base;
  while (base?.kind === "local" && !visited.has(baseArgument(base))) {
    visited.add(baseArgument(base));
    base = await baseOfParent(session, base, base === check2.base ? check2.following?.parentBase : null);
    if (!base) break;
    const lower = await checkAgainst(session, check2, base);
    if (base.kind === "local" && lower.reason === "base-missing") continue;
    const updatedFrom = report.updatedFrom ?? lower.updatedFrom;
    const contained = lower.verdict === "fresh" || lower.state === "ahead" && lower.behind === 0;
    if (!contained) {
      const stacked = `It is stacked on ${baseName(check2.base)}, so it needs ${lower.base} too.`;
      return { ...lower, updatedFrom, detail: [stacked, lower.detail].filter(Boolean).join(" ") };
    }
    if (lower.updatedFrom) report = { ...lower, updatedFrom };
  }
  return report;
}

// src/freshness/follow.ts
async function followBase(session, opened) {
  const former = await findFollowing(opened);
  const base = await chooseBase(session, { following: former, mayStack: true });
  const [tip, { tree, head }] = await Promise.all([learnTip(session, base), readLocalState(session, opened)]);
  if (tip.sha === null) {
    const flags = session.options.base ? ["--base", session.options.base] : [];
    const retry = freshtreeCommand(tree.path, "follow", ...flags);
    throw unverifiedError(tip, `Nothing was recorded for ${tree.path}`, waysToVerify(session, tip, retry));
  }
  if (session.options.base && tip.base.kind === "local" && tip.base.branch === tree.branch) {
    throw new FreshtreeError(
      "bad-base",
      `${tree.branch} can't follow itself. To hold it where it is, follow its commit.`,
      [freshtreeCommand(tree.path, "follow", "--base", head)]
    );
  }
  await saveFollowing(tree, {
    ...await describeFollowing(session, tree, head, tip.base),
    provisionedSha: former?.provisionedSha,
    accepted: await droppedCommits(session, tree, head, tip)
  });
  return checkTree({ ...session, options: { ...session.options, base: void 0 } }, tree, { update: false });
}
async function describeFollowing(session, { branch }, head, base) {
  return {
    base,
    parentBase: base.kind === "local" ? await baseOfParent(session, base) : void 0,
    detachedAt: branch === null ? head : void 0
  };
}
async function droppedCommits(session, tree, head, tip) {
  const accepted = [];
  const following = { branch: tree.branch, base: tip.base, accepted, recordedAt: Date.now() };
  for (; ; ) {
    const { dropped } = await readStanding(session, { tree, head, following }, tip);
    if (!dropped) return accepted;
    accepted.push(dropped);
  }
}

// src/settings.ts
import { existsSync as existsSync6 } from "node:fs";
import { join as join23 } from "node:path";
var LONGEST_TIMEOUT = 86400;
var text = { expected: "text", parse: (value) => value };
var policy = oneOf("warn", "block");
var age = {
  expected: "a number of seconds",
  parse: (value) => /^(\d+\.?\d*|\.\d+)$/.test(value) ? Number(value) : void 0
};
var limit = {
  expected: `a number of seconds above 0 and up to ${LONGEST_TIMEOUT}`,
  parse: (value) => [age.parse(value)].find((seconds) => seconds && seconds <= LONGEST_TIMEOUT)
};
var boolean = {
  expected: "true or false",
  parse: (value) => /^(true|yes|on|1|false|no|off|0)$/i.test(value) ? /^(true|yes|on|1)$/i.test(value) : void 0
};
var folderName2 = {
  expected: "a dTag that can name one folder: no slash or control character, and at most 200 bytes",
  parse: (value) => /^\.\.?$|[/\\\p{Cc}]/u.test(value) || Buffer.byteLength(value) > 200 ? void 0 : value
};
async function loadSettings(repository, flags) {
  const folder = repository.tree?.path ?? repository.root;
  const file = join23(folder, ".freshtree");
  const committed = existsSync6(file) ? await readCommitted(folder, file) : /* @__PURE__ */ new Map();
  function read(name, kind) {
    const key = `freshtree.${name}`;
    const words = name.replace(/[A-Z]/g, "-$&").toLowerCase();
    const variable = `FRESHTREE_${words.replaceAll("-", "_").toUpperCase()}`;
    const sources = [
      // `--base` outranks a tree's recorded base, which outranks this setting, so the flag is not read here.
      { value: name === "base" ? void 0 : flags[name], label: `--${words}` },
      { value: process.env[variable] || void 0, label: variable, fix: `unset ${variable}` },
      {
        value: repository.config.get(key.toLowerCase()) || void 0,
        label: `git config ${key}`,
        fix: gitCommand(folder, "config", "--show-origin", "--get-all", key)
      },
      {
        value: name === "setup" ? void 0 : committed.get(key.toLowerCase()) || void 0,
        label: `${key} in ${file}`,
        fix: gitCommand(folder, "config", "--file", ".freshtree", "--unset-all", key)
      }
    ];
    const source = sources.find(({ value }) => value !== void 0 && value !== null);
    return source && parse(source, kind);
  }
  const setup = read("setup", text) ?? null;
  return {
    base: read("base", text) ?? null,
    remote: read("remote", text) ?? null,
    project: read("project", folderName2) ?? null,
    timeout: read("timeout", limit) ?? 20,
    maxAge: read("maxAge", age) ?? 0,
    onStale: read("onStale", policy) ?? "warn",
    onUnknown: read("onUnknown", policy) ?? "warn",
    strict: read("strict", boolean) ?? false,
    untracked: read("untracked", oneOf("dirty", "ignore")) ?? "dirty",
    ignoreFile: read("ignoreFile", oneOf("gitignore", "exclude")) ?? "gitignore",
    setup,
    unapprovedSetup: setup === null && committed.get("freshtree.setup") || null
  };
}
function blocks({ onStale, onUnknown }, verdict) {
  return verdict === "stale" && onStale === "block" || verdict === "unknown" && onUnknown === "block";
}
function parse({ value, label, fix }, kind) {
  const parsed = value === "" ? void 0 : kind.parse(String(value));
  if (parsed !== void 0) return parsed;
  throw new FreshtreeError("bad-setting", `${label} is "${value}", but must be ${kind.expected}.`, fix ? [fix] : []);
}
async function readCommitted(folder, file) {
  const config = await readConfig(folder, file);
  const stray = [...config.keys()].find((key) => !key.includes("."));
  if (stray) throw new FreshtreeError("bad-setting", `${file} sets "${stray}" before any [freshtree] line.`);
  return config;
}
function oneOf(...choices) {
  return { expected: choices.join(" or "), parse: (value) => choices.find((choice) => choice === value) };
}

// src/freshness/session.ts
async function openSession(options) {
  const { began = now(), longestWait = Number.POSITIVE_INFINITY, onProgress } = options;
  const lastDeadline = performance.now() + longestWait * 1e3;
  const repository = await openRepository(options.cwd ?? ".");
  const settings = await loadSettings(repository, options);
  const seconds = Math.min(settings.timeout, longestWait);
  const results = /* @__PURE__ */ new Map();
  return {
    repository,
    settings,
    options,
    began,
    startWaiting: () => ({ deadline: Math.min(performance.now() + seconds * 1e3, lastDeadline), seconds, onProgress }),
    once(key, work) {
      if (!results.has(key)) results.set(key, work());
      return results.get(key);
    }
  };
}

// src/worktrees/create.ts
import { existsSync as existsSync8, readdirSync as readdirSync6, realpathSync as realpathSync2, rmdirSync, rmSync as rmSync5 } from "node:fs";
import { dirname as dirname7, join as join25 } from "node:path";

// src/worktrees/local-hooks.ts
async function copyLocalHooks(_session, _tree) {
  return [];
}

// src/worktrees/plan.ts
async function planWorktree(session, branch) {
  const { repository, options } = session;
  const chosen = await chooseBase(session, { mayStack: true, alongside: [branch] });
  const [tip, local] = await Promise.all([
    learnTip(session, chosen, [branch]),
    readRef(repository.commonDir, branchRef(branch))
  ]);
  const { base } = tip;
  if (tip.sha === null && !options.offline) throw await cannotStart(session, branch, tip);
  const notes = [forkNote(session, base) ?? []].flat();
  const plan = { branch, base, tipSha: tip.sha, upstream: null, notes };
  const existing = { ...plan, follows: options.base !== void 0 };
  if (local) return { ...existing, startSha: local, source: null };
  const published = await findPublished(session, branch, tip);
  if (published) return { ...existing, startSha: published.sha, source: trackingRef(published), upstream: published };
  const startSha = tip.sha ?? await lastKnownCommit(session, base);
  if (!startSha) throw await cannotStart(session, branch, tip);
  const caution = tip.sha ? await unpushedNote(session, base, startSha) : `The start is unverified: ${startSha} is only the last known commit of ${baseName(base)}.`;
  if (caution) notes.push(caution);
  return { ...plan, follows: true, startSha, source: baseRef(base) ?? startSha };
}
async function findPublished(session, branch, tip) {
  const home = tip.base.kind === "remote" ? tip.base : await defaultBase(session);
  if (home.kind !== "remote") return null;
  const { remote } = home;
  const found = (sha) => sha ? { remote, branch, sha } : null;
  if (tip.sha && tip.base.kind === "remote" && tip.base.branch === branch) return found(tip.sha);
  if (tip.sha && tip.alongside.has(branch)) return found(tip.alongside.get(branch));
  const answer = await askRemote(session, { remote, ref: branchRef(branch) });
  if ("sha" in answer) return found(answer.sha);
  if (answer.reason === "base-missing") return null;
  if (tip.sha && tip.base.kind === "remote")
    throw await cannotStart(session, branch, { ...answer, base: { ...home, branch }, sha: null });
  return found(await readRef(session.repository.commonDir, trackingRef({ remote, branch })));
}
async function unpushedNote({ repository }, base, tip) {
  if (base.kind !== "remote" || !base.branch) return null;
  const { length } = await commitsBeyond(repository.commonDir, branchRef(base.branch), [tip]);
  return length > 0 ? `Your ${base.branch} has ${plural(length, "unpushed commit")}, which the new tree does not have.` : null;
}
async function cannotStart(session, branch, tip) {
  const { repository, options } = session;
  const retry = freshtreeCommand(repository.root, "create", branch, ...options.base ? ["--base", options.base] : []);
  const canStartOffline = tip.reason !== "base-missing" && await lastKnownCommit(session, tip.base) !== null;
  const next = [...waysToVerify(session, tip, retry), ...canStartOffline ? [`${retry} --offline`] : []];
  return unverifiedError(tip, `No worktree was made for ${branch} in ${repository.root}`, next);
}

// src/worktrees/provision.ts
import { userInfo } from "node:os";

// src/worktrees/registry.ts
import { existsSync as existsSync7, readdirSync as readdirSync5, readFileSync as readFileSync2, statSync as statSync2 } from "node:fs";
import { homedir } from "node:os";
import { basename as basename2, dirname as dirname6, join as join24, resolve as resolve2, sep } from "node:path";

// node_modules/jsonc-parser/lib/esm/impl/scanner.js
function createScanner(text2, ignoreTrivia = false) {
  const len = text2.length;
  let pos = 0, value = "", tokenOffset = 0, token = 16, lineNumber = 0, lineStartOffset = 0, tokenLineStartOffset = 0, prevTokenLineStartOffset = 0, scanError = 0;
  function scanHexDigits(count, exact) {
    let digits = 0;
    let value2 = 0;
    while (digits < count || !exact) {
      let ch = text2.charCodeAt(pos);
      if (ch >= 48 && ch <= 57) {
        value2 = value2 * 16 + ch - 48;
      } else if (ch >= 65 && ch <= 70) {
        value2 = value2 * 16 + ch - 65 + 10;
      } else if (ch >= 97 && ch <= 102) {
        value2 = value2 * 16 + ch - 97 + 10;
      } else {
        break;
      }
      pos++;
      digits++;
    }
    if (digits < count) {
      value2 = -1;
    }
    return value2;
  }
  function setPosition(newPosition) {
    pos = newPosition;
    value = "";
    tokenOffset = 0;
    token = 16;
    scanError = 0;
  }
  function scanNumber() {
    let start = pos;
    if (text2.charCodeAt(pos) === 48) {
      pos++;
    } else {
      pos++;
      while (pos < text2.length && isDigit(text2.charCodeAt(pos))) {
        pos++;
      }
    }
    if (pos < text2.length && text2.charCodeAt(pos) === 46) {
      pos++;
      if (pos < text2.length && isDigit(text2.charCodeAt(pos))) {
        pos++;
        while (pos < text2.length && isDigit(text2.charCodeAt(pos))) {
          pos++;
        }
      } else {
        scanError = 3;
        return text2.substring(start, pos);
      }
    }
    let end = pos;
    if (pos < text2.length && (text2.charCodeAt(pos) === 69 || text2.charCodeAt(pos) === 101)) {
      pos++;
      if (pos < text2.length && text2.charCodeAt(pos) === 43 || text2.charCodeAt(pos) === 45) {
        pos++;
      }
      if (pos < text2.length && isDigit(text2.charCodeAt(pos))) {
        pos++;
        while (pos < text2.length && isDigit(text2.charCodeAt(pos))) {
          pos++;
        }
        end = pos;
      } else {
        scanError = 3;
      }
    }
    return text2.substring(start, end);
  }
  function scanString() {
    let result = "", start = pos;
    while (true) {
      if (pos >= len) {
        result += text2.substring(start, pos);
        scanError = 2;
        break;
      }
      const ch = text2.charCodeAt(pos);
      if (ch === 34) {
        result += text2.substring(start, pos);
        pos++;
        break;
      }
      if (ch === 92) {
        result += text2.substring(start, pos);
        pos++;
        if (pos >= len) {
          scanError = 2;
          break;
        }
        const ch2 = text2.charCodeAt(pos++);
        switch (ch2) {
          case 34:
            result += '"';
            break;
          case 92:
            result += "\\";
            break;
          case 47:
            result += "/";
            break;
          case 98:
            result += "\b";
            break;
          case 102:
            result += "\f";
            break;
          case 110:
            result += "\n";
            break;
          case 114:
            result += "\r";
            break;
          case 116:
            result += "	";
            break;
          case 117:
            const ch3 = scanHexDigits(4, true);
            if (ch3 >= 0) {
              result += String.fromCharCode(ch3);
            } else {
              scanError = 4;
            }
            break;
          default:
            scanError = 5;
        }
        start = pos;
        continue;
      }
      if (ch >= 0 && ch <= 31) {
        if (isLineBreak(ch)) {
          result += text2.substring(start, pos);
          scanError = 2;
          break;
        } else {
          scanError = 6;
        }
      }
      pos++;
    }
    return result;
  }
  function scanNext() {
    value = "";
    scanError = 0;
    tokenOffset = pos;
    lineStartOffset = lineNumber;
    prevTokenLineStartOffset = tokenLineStartOffset;
    if (pos >= len) {
      tokenOffset = len;
      return token = 17;
    }
    let code = text2.charCodeAt(pos);
    if (isWhiteSpace(code)) {
      do {
        pos++;
        value += String.fromCharCode(code);
        code = text2.charCodeAt(pos);
      } while (isWhiteSpace(code));
      return token = 15;
    }
    if (isLineBreak(code)) {
      pos++;
      value += String.fromCharCode(code);
      if (code === 13 && text2.charCodeAt(pos) === 10) {
        pos++;
        value += "\n";
      }
      lineNumber++;
      tokenLineStartOffset = pos;
      return token = 14;
    }
    switch (code) {
      // tokens: []{}:,
      case 123:
        pos++;
        return token = 1;
      case 125:
        pos++;
        return token = 2;
      case 91:
        pos++;
        return token = 3;
      case 93:
        pos++;
        return token = 4;
      case 58:
        pos++;
        return token = 6;
      case 44:
        pos++;
        return token = 5;
      // strings
      case 34:
        pos++;
        value = scanString();
        return token = 10;
      // comments
      case 47:
        const start = pos - 1;
        if (text2.charCodeAt(pos + 1) === 47) {
          pos += 2;
          while (pos < len) {
            if (isLineBreak(text2.charCodeAt(pos))) {
              break;
            }
            pos++;
          }
          value = text2.substring(start, pos);
          return token = 12;
        }
        if (text2.charCodeAt(pos + 1) === 42) {
          pos += 2;
          const safeLength = len - 1;
          let commentClosed = false;
          while (pos < safeLength) {
            const ch = text2.charCodeAt(pos);
            if (ch === 42 && text2.charCodeAt(pos + 1) === 47) {
              pos += 2;
              commentClosed = true;
              break;
            }
            pos++;
            if (isLineBreak(ch)) {
              if (ch === 13 && text2.charCodeAt(pos) === 10) {
                pos++;
              }
              lineNumber++;
              tokenLineStartOffset = pos;
            }
          }
          if (!commentClosed) {
            pos++;
            scanError = 1;
          }
          value = text2.substring(start, pos);
          return token = 13;
        }
        value += String.fromCharCode(code);
        pos++;
        return token = 16;
      // numbers
      case 45:
        value += String.fromCharCode(code);
        pos++;
        if (pos === len || !isDigit(text2.charCodeAt(pos))) {
          return token = 16;
        }
      // found a minus, followed by a number so
      // we fall through to proceed with scanning
      // numbers
      case 48:
      case 49:
      case 50:
      case 51:
      case 52:
      case 53:
      case 54:
      case 55:
      case 56:
      case 57:
        value += scanNumber();
        return token = 11;
      // literals and unknown symbols
      default:
        while (pos < len && isUnknownContentCharacter(code)) {
          pos++;
          code = text2.charCodeAt(pos);
        }
        if (tokenOffset !== pos) {
          value = text2.substring(tokenOffset, pos);
          switch (value) {
            case "true":
              return token = 8;
            case "false":
              return token = 9;
            case "null":
              return token = 7;
          }
          return token = 16;
        }
        value += String.fromCharCode(code);
        pos++;
        return token = 16;
    }
  }
  function isUnknownContentCharacter(code) {
    if (isWhiteSpace(code) || isLineBreak(code)) {
      return false;
    }
    switch (code) {
      case 125:
      case 93:
      case 123:
      case 91:
      case 34:
      case 58:
      case 44:
      case 47:
        return false;
    }
    return true;
  }
  function scanNextNonTrivia() {
    let result;
    do {
      result = scanNext();
    } while (result >= 12 && result <= 15);
    return result;
  }
  return {
    setPosition,
    getPosition: () => pos,
    scan: ignoreTrivia ? scanNextNonTrivia : scanNext,
    getToken: () => token,
    getTokenValue: () => value,
    getTokenOffset: () => tokenOffset,
    getTokenLength: () => pos - tokenOffset,
    getTokenStartLine: () => lineStartOffset,
    getTokenStartCharacter: () => tokenOffset - prevTokenLineStartOffset,
    getTokenError: () => scanError
  };
}
function isWhiteSpace(ch) {
  return ch === 32 || ch === 9;
}
function isLineBreak(ch) {
  return ch === 10 || ch === 13;
}
function isDigit(ch) {
  return ch >= 48 && ch <= 57;
}
var CharacterCodes;
(function(CharacterCodes2) {
  CharacterCodes2[CharacterCodes2["lineFeed"] = 10] = "lineFeed";
  CharacterCodes2[CharacterCodes2["carriageReturn"] = 13] = "carriageReturn";
  CharacterCodes2[CharacterCodes2["space"] = 32] = "space";
  CharacterCodes2[CharacterCodes2["_0"] = 48] = "_0";
  CharacterCodes2[CharacterCodes2["_1"] = 49] = "_1";
  CharacterCodes2[CharacterCodes2["_2"] = 50] = "_2";
  CharacterCodes2[CharacterCodes2["_3"] = 51] = "_3";
  CharacterCodes2[CharacterCodes2["_4"] = 52] = "_4";
  CharacterCodes2[CharacterCodes2["_5"] = 53] = "_5";
  CharacterCodes2[CharacterCodes2["_6"] = 54] = "_6";
  CharacterCodes2[CharacterCodes2["_7"] = 55] = "_7";
  CharacterCodes2[CharacterCodes2["_8"] = 56] = "_8";
  CharacterCodes2[CharacterCodes2["_9"] = 57] = "_9";
  CharacterCodes2[CharacterCodes2["a"] = 97] = "a";
  CharacterCodes2[CharacterCodes2["b"] = 98] = "b";
  CharacterCodes2[CharacterCodes2["c"] = 99] = "c";
  CharacterCodes2[CharacterCodes2["d"] = 100] = "d";
  CharacterCodes2[CharacterCodes2["e"] = 101] = "e";
  CharacterCodes2[CharacterCodes2["f"] = 102] = "f";
  CharacterCodes2[CharacterCodes2["g"] = 103] = "g";
  CharacterCodes2[CharacterCodes2["h"] = 104] = "h";
  CharacterCodes2[CharacterCodes2["i"] = 105] = "i";
  CharacterCodes2[CharacterCodes2["j"] = 106] = "j";
  CharacterCodes2[CharacterCodes2["k"] = 107] = "k";
  CharacterCodes2[CharacterCodes2["l"] = 108] = "l";
  CharacterCodes2[CharacterCodes2["m"] = 109] = "m";
  CharacterCodes2[CharacterCodes2["n"] = 110] = "n";
  CharacterCodes2[CharacterCodes2["o"] = 111] = "o";
  CharacterCodes2[CharacterCodes2["p"] = 112] = "p";
  CharacterCodes2[CharacterCodes2["q"] = 113] = "q";
  CharacterCodes2[CharacterCodes2["r"] = 114] = "r";
  CharacterCodes2[CharacterCodes2["s"] = 115] = "s";
  CharacterCodes2[CharacterCodes2["t"] = 116] = "t";
  CharacterCodes2[CharacterCodes2["u"] = 117] = "u";
  CharacterCodes2[CharacterCodes2["v"] = 118] = "v";
  CharacterCodes2[CharacterCodes2["w"] = 119] = "w";
  CharacterCodes2[CharacterCodes2["x"] = 120] = "x";
  CharacterCodes2[CharacterCodes2["y"] = 121] = "y";
  CharacterCodes2[CharacterCodes2["z"] = 122] = "z";
  CharacterCodes2[CharacterCodes2["A"] = 65] = "A";
  CharacterCodes2[CharacterCodes2["B"] = 66] = "B";
  CharacterCodes2[CharacterCodes2["C"] = 67] = "C";
  CharacterCodes2[CharacterCodes2["D"] = 68] = "D";
  CharacterCodes2[CharacterCodes2["E"] = 69] = "E";
  CharacterCodes2[CharacterCodes2["F"] = 70] = "F";
  CharacterCodes2[CharacterCodes2["G"] = 71] = "G";
  CharacterCodes2[CharacterCodes2["H"] = 72] = "H";
  CharacterCodes2[CharacterCodes2["I"] = 73] = "I";
  CharacterCodes2[CharacterCodes2["J"] = 74] = "J";
  CharacterCodes2[CharacterCodes2["K"] = 75] = "K";
  CharacterCodes2[CharacterCodes2["L"] = 76] = "L";
  CharacterCodes2[CharacterCodes2["M"] = 77] = "M";
  CharacterCodes2[CharacterCodes2["N"] = 78] = "N";
  CharacterCodes2[CharacterCodes2["O"] = 79] = "O";
  CharacterCodes2[CharacterCodes2["P"] = 80] = "P";
  CharacterCodes2[CharacterCodes2["Q"] = 81] = "Q";
  CharacterCodes2[CharacterCodes2["R"] = 82] = "R";
  CharacterCodes2[CharacterCodes2["S"] = 83] = "S";
  CharacterCodes2[CharacterCodes2["T"] = 84] = "T";
  CharacterCodes2[CharacterCodes2["U"] = 85] = "U";
  CharacterCodes2[CharacterCodes2["V"] = 86] = "V";
  CharacterCodes2[CharacterCodes2["W"] = 87] = "W";
  CharacterCodes2[CharacterCodes2["X"] = 88] = "X";
  CharacterCodes2[CharacterCodes2["Y"] = 89] = "Y";
  CharacterCodes2[CharacterCodes2["Z"] = 90] = "Z";
  CharacterCodes2[CharacterCodes2["asterisk"] = 42] = "asterisk";
  CharacterCodes2[CharacterCodes2["backslash"] = 92] = "backslash";
  CharacterCodes2[CharacterCodes2["closeBrace"] = 125] = "closeBrace";
  CharacterCodes2[CharacterCodes2["closeBracket"] = 93] = "closeBracket";
  CharacterCodes2[CharacterCodes2["colon"] = 58] = "colon";
  CharacterCodes2[CharacterCodes2["comma"] = 44] = "comma";
  CharacterCodes2[CharacterCodes2["dot"] = 46] = "dot";
  CharacterCodes2[CharacterCodes2["doubleQuote"] = 34] = "doubleQuote";
  CharacterCodes2[CharacterCodes2["minus"] = 45] = "minus";
  CharacterCodes2[CharacterCodes2["openBrace"] = 123] = "openBrace";
  CharacterCodes2[CharacterCodes2["openBracket"] = 91] = "openBracket";
  CharacterCodes2[CharacterCodes2["plus"] = 43] = "plus";
  CharacterCodes2[CharacterCodes2["slash"] = 47] = "slash";
  CharacterCodes2[CharacterCodes2["formFeed"] = 12] = "formFeed";
  CharacterCodes2[CharacterCodes2["tab"] = 9] = "tab";
})(CharacterCodes || (CharacterCodes = {}));

// node_modules/jsonc-parser/lib/esm/impl/string-intern.js
var cachedSpaces = new Array(20).fill(0).map((_, index) => {
  return " ".repeat(index);
});
var maxCachedValues = 200;
var cachedBreakLinesWithSpaces = {
  " ": {
    "\n": new Array(maxCachedValues).fill(0).map((_, index) => {
      return "\n" + " ".repeat(index);
    }),
    "\r": new Array(maxCachedValues).fill(0).map((_, index) => {
      return "\r" + " ".repeat(index);
    }),
    "\r\n": new Array(maxCachedValues).fill(0).map((_, index) => {
      return "\r\n" + " ".repeat(index);
    })
  },
  "	": {
    "\n": new Array(maxCachedValues).fill(0).map((_, index) => {
      return "\n" + "	".repeat(index);
    }),
    "\r": new Array(maxCachedValues).fill(0).map((_, index) => {
      return "\r" + "	".repeat(index);
    }),
    "\r\n": new Array(maxCachedValues).fill(0).map((_, index) => {
      return "\r\n" + "	".repeat(index);
    })
  }
};
var supportedEols = ["\n", "\r", "\r\n"];

// node_modules/jsonc-parser/lib/esm/impl/format.js
function format(documentText, range, options) {
  let initialIndentLevel;
  let formatText;
  let formatTextStart;
  let rangeStart;
  let rangeEnd;
  if (range) {
    rangeStart = range.offset;
    rangeEnd = rangeStart + range.length;
    formatTextStart = rangeStart;
    while (formatTextStart > 0 && !isEOL(documentText, formatTextStart - 1)) {
      formatTextStart--;
    }
    let endOffset = rangeEnd;
    while (endOffset < documentText.length && !isEOL(documentText, endOffset)) {
      endOffset++;
    }
    formatText = documentText.substring(formatTextStart, endOffset);
    initialIndentLevel = computeIndentLevel(formatText, options);
  } else {
    formatText = documentText;
    initialIndentLevel = 0;
    formatTextStart = 0;
    rangeStart = 0;
    rangeEnd = documentText.length;
  }
  const eol = getEOL(options, documentText);
  const eolFastPathSupported = supportedEols.includes(eol);
  let numberLineBreaks = 0;
  let indentLevel = 0;
  let indentValue;
  if (options.insertSpaces) {
    indentValue = cachedSpaces[options.tabSize || 4] ?? repeat(cachedSpaces[1], options.tabSize || 4);
  } else {
    indentValue = "	";
  }
  const indentType = indentValue === "	" ? "	" : " ";
  let scanner = createScanner(formatText, false);
  let hasError = false;
  function newLinesAndIndent() {
    if (numberLineBreaks > 1) {
      return repeat(eol, numberLineBreaks) + repeat(indentValue, initialIndentLevel + indentLevel);
    }
    const amountOfSpaces = indentValue.length * (initialIndentLevel + indentLevel);
    if (!eolFastPathSupported || amountOfSpaces > cachedBreakLinesWithSpaces[indentType][eol].length) {
      return eol + repeat(indentValue, initialIndentLevel + indentLevel);
    }
    if (amountOfSpaces <= 0) {
      return eol;
    }
    return cachedBreakLinesWithSpaces[indentType][eol][amountOfSpaces];
  }
  function scanNext() {
    let token = scanner.scan();
    numberLineBreaks = 0;
    while (token === 15 || token === 14) {
      if (token === 14 && options.keepLines) {
        numberLineBreaks += 1;
      } else if (token === 14) {
        numberLineBreaks = 1;
      }
      token = scanner.scan();
    }
    hasError = token === 16 || scanner.getTokenError() !== 0;
    return token;
  }
  const editOperations = [];
  function addEdit(text2, startOffset, endOffset) {
    if (!hasError && (!range || startOffset < rangeEnd && endOffset > rangeStart) && documentText.substring(startOffset, endOffset) !== text2) {
      editOperations.push({ offset: startOffset, length: endOffset - startOffset, content: text2 });
    }
  }
  let firstToken = scanNext();
  if (options.keepLines && numberLineBreaks > 0) {
    addEdit(repeat(eol, numberLineBreaks), 0, 0);
  }
  if (firstToken !== 17) {
    let firstTokenStart = scanner.getTokenOffset() + formatTextStart;
    let initialIndent = indentValue.length * initialIndentLevel < 20 && options.insertSpaces ? cachedSpaces[indentValue.length * initialIndentLevel] : repeat(indentValue, initialIndentLevel);
    addEdit(initialIndent, formatTextStart, firstTokenStart);
  }
  while (firstToken !== 17) {
    let firstTokenEnd = scanner.getTokenOffset() + scanner.getTokenLength() + formatTextStart;
    let secondToken = scanNext();
    let replaceContent = "";
    let needsLineBreak = false;
    while (numberLineBreaks === 0 && (secondToken === 12 || secondToken === 13)) {
      let commentTokenStart = scanner.getTokenOffset() + formatTextStart;
      addEdit(cachedSpaces[1], firstTokenEnd, commentTokenStart);
      firstTokenEnd = scanner.getTokenOffset() + scanner.getTokenLength() + formatTextStart;
      needsLineBreak = secondToken === 12;
      replaceContent = needsLineBreak ? newLinesAndIndent() : "";
      secondToken = scanNext();
    }
    if (secondToken === 2) {
      if (firstToken !== 1) {
        indentLevel--;
      }
      ;
      if (options.keepLines && numberLineBreaks > 0 || !options.keepLines && firstToken !== 1) {
        replaceContent = newLinesAndIndent();
      } else if (options.keepLines) {
        replaceContent = cachedSpaces[1];
      }
    } else if (secondToken === 4) {
      if (firstToken !== 3) {
        indentLevel--;
      }
      ;
      if (options.keepLines && numberLineBreaks > 0 || !options.keepLines && firstToken !== 3) {
        replaceContent = newLinesAndIndent();
      } else if (options.keepLines) {
        replaceContent = cachedSpaces[1];
      }
    } else {
      switch (firstToken) {
        case 3:
        case 1:
          indentLevel++;
          if (options.keepLines && numberLineBreaks > 0 || !options.keepLines) {
            replaceContent = newLinesAndIndent();
          } else {
            replaceContent = cachedSpaces[1];
          }
          break;
        case 5:
          if (options.keepLines && numberLineBreaks > 0 || !options.keepLines) {
            replaceContent = newLinesAndIndent();
          } else {
            replaceContent = cachedSpaces[1];
          }
          break;
        case 12:
          replaceContent = newLinesAndIndent();
          break;
        case 13:
          if (numberLineBreaks > 0) {
            replaceContent = newLinesAndIndent();
          } else if (!needsLineBreak) {
            replaceContent = cachedSpaces[1];
          }
          break;
        case 6:
          if (options.keepLines && numberLineBreaks > 0) {
            replaceContent = newLinesAndIndent();
          } else if (!needsLineBreak) {
            replaceContent = cachedSpaces[1];
          }
          break;
        case 10:
          if (options.keepLines && numberLineBreaks > 0) {
            replaceContent = newLinesAndIndent();
          } else if (secondToken === 6 && !needsLineBreak) {
            replaceContent = "";
          }
          break;
        case 7:
        case 8:
        case 9:
        case 11:
        case 2:
        case 4:
          if (options.keepLines && numberLineBreaks > 0) {
            replaceContent = newLinesAndIndent();
          } else {
            if ((secondToken === 12 || secondToken === 13) && !needsLineBreak) {
              replaceContent = cachedSpaces[1];
            } else if (secondToken !== 5 && secondToken !== 17) {
              hasError = true;
            }
          }
          break;
        case 16:
          hasError = true;
          break;
      }
      if (numberLineBreaks > 0 && (secondToken === 12 || secondToken === 13)) {
        replaceContent = newLinesAndIndent();
      }
    }
    if (secondToken === 17) {
      if (options.keepLines && numberLineBreaks > 0) {
        replaceContent = newLinesAndIndent();
      } else {
        replaceContent = options.insertFinalNewline ? eol : "";
      }
    }
    const secondTokenStart = scanner.getTokenOffset() + formatTextStart;
    addEdit(replaceContent, firstTokenEnd, secondTokenStart);
    firstToken = secondToken;
  }
  return editOperations;
}
function repeat(s, count) {
  let result = "";
  for (let i = 0; i < count; i++) {
    result += s;
  }
  return result;
}
function computeIndentLevel(content, options) {
  let i = 0;
  let nChars = 0;
  const tabSize = options.tabSize || 4;
  while (i < content.length) {
    let ch = content.charAt(i);
    if (ch === cachedSpaces[1]) {
      nChars++;
    } else if (ch === "	") {
      nChars += tabSize;
    } else {
      break;
    }
    i++;
  }
  return Math.floor(nChars / tabSize);
}
function getEOL(options, text2) {
  for (let i = 0; i < text2.length; i++) {
    const ch = text2.charAt(i);
    if (ch === "\r") {
      if (i + 1 < text2.length && text2.charAt(i + 1) === "\n") {
        return "\r\n";
      }
      return "\r";
    } else if (ch === "\n") {
      return "\n";
    }
  }
  return options && options.eol || "\n";
}
function isEOL(text2, offset) {
  return "\r\n".indexOf(text2.charAt(offset)) !== -1;
}

// node_modules/jsonc-parser/lib/esm/impl/parser.js
var ParseOptions;
(function(ParseOptions2) {
  ParseOptions2.DEFAULT = {
    allowTrailingComma: false
  };
})(ParseOptions || (ParseOptions = {}));
function parseTree(text2, errors = [], options = ParseOptions.DEFAULT) {
  let currentParent = { type: "array", offset: -1, length: -1, children: [], parent: void 0 };
  function ensurePropertyComplete(endOffset) {
    if (currentParent.type === "property") {
      currentParent.length = endOffset - currentParent.offset;
      currentParent = currentParent.parent;
    }
  }
  function onValue(valueNode) {
    currentParent.children.push(valueNode);
    return valueNode;
  }
  const visitor = {
    onObjectBegin: (offset) => {
      currentParent = onValue({ type: "object", offset, length: -1, parent: currentParent, children: [] });
    },
    onObjectProperty: (name, offset, length) => {
      currentParent = onValue({ type: "property", offset, length: -1, parent: currentParent, children: [] });
      currentParent.children.push({ type: "string", value: name, offset, length, parent: currentParent });
    },
    onObjectEnd: (offset, length) => {
      ensurePropertyComplete(offset + length);
      currentParent.length = offset + length - currentParent.offset;
      currentParent = currentParent.parent;
      ensurePropertyComplete(offset + length);
    },
    onArrayBegin: (offset, length) => {
      currentParent = onValue({ type: "array", offset, length: -1, parent: currentParent, children: [] });
    },
    onArrayEnd: (offset, length) => {
      currentParent.length = offset + length - currentParent.offset;
      currentParent = currentParent.parent;
      ensurePropertyComplete(offset + length);
    },
    onLiteralValue: (value, offset, length) => {
      onValue({ type: getNodeType(value), offset, length, parent: currentParent, value });
      ensurePropertyComplete(offset + length);
    },
    onSeparator: (sep2, offset, length) => {
      if (currentParent.type === "property") {
        if (sep2 === ":") {
          currentParent.colonOffset = offset;
        } else if (sep2 === ",") {
          ensurePropertyComplete(offset);
        }
      }
    },
    onError: (error, offset, length) => {
      errors.push({ error, offset, length });
    }
  };
  visit(text2, visitor, options);
  const result = currentParent.children[0];
  if (result) {
    delete result.parent;
  }
  return result;
}
function findNodeAtLocation(root, path) {
  if (!root) {
    return void 0;
  }
  let node = root;
  for (let segment of path) {
    if (typeof segment === "string") {
      if (node.type !== "object" || !Array.isArray(node.children)) {
        return void 0;
      }
      let found = false;
      for (const propertyNode of node.children) {
        if (Array.isArray(propertyNode.children) && propertyNode.children[0].value === segment && propertyNode.children.length === 2) {
          node = propertyNode.children[1];
          found = true;
          break;
        }
      }
      if (!found) {
        return void 0;
      }
    } else {
      const index = segment;
      if (node.type !== "array" || index < 0 || !Array.isArray(node.children) || index >= node.children.length) {
        return void 0;
      }
      node = node.children[index];
    }
  }
  return node;
}
function visit(text2, visitor, options = ParseOptions.DEFAULT) {
  const _scanner = createScanner(text2, false);
  const _jsonPath = [];
  let suppressedCallbacks = 0;
  function toNoArgVisit(visitFunction) {
    return visitFunction ? () => suppressedCallbacks === 0 && visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter()) : () => true;
  }
  function toOneArgVisit(visitFunction) {
    return visitFunction ? (arg) => suppressedCallbacks === 0 && visitFunction(arg, _scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter()) : () => true;
  }
  function toOneArgVisitWithPath(visitFunction) {
    return visitFunction ? (arg) => suppressedCallbacks === 0 && visitFunction(arg, _scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter(), () => _jsonPath.slice()) : () => true;
  }
  function toBeginVisit(visitFunction) {
    return visitFunction ? () => {
      if (suppressedCallbacks > 0) {
        suppressedCallbacks++;
      } else {
        let cbReturn = visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter(), () => _jsonPath.slice());
        if (cbReturn === false) {
          suppressedCallbacks = 1;
        }
      }
    } : () => true;
  }
  function toEndVisit(visitFunction) {
    return visitFunction ? () => {
      if (suppressedCallbacks > 0) {
        suppressedCallbacks--;
      }
      if (suppressedCallbacks === 0) {
        visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter());
      }
    } : () => true;
  }
  const onObjectBegin = toBeginVisit(visitor.onObjectBegin), onObjectProperty = toOneArgVisitWithPath(visitor.onObjectProperty), onObjectEnd = toEndVisit(visitor.onObjectEnd), onArrayBegin = toBeginVisit(visitor.onArrayBegin), onArrayEnd = toEndVisit(visitor.onArrayEnd), onLiteralValue = toOneArgVisitWithPath(visitor.onLiteralValue), onSeparator = toOneArgVisit(visitor.onSeparator), onComment = toNoArgVisit(visitor.onComment), onError = toOneArgVisit(visitor.onError);
  const disallowComments = options && options.disallowComments;
  const allowTrailingComma = options && options.allowTrailingComma;
  function scanNext() {
    while (true) {
      const token = _scanner.scan();
      switch (_scanner.getTokenError()) {
        case 4:
          handleError(
            14
            /* ParseErrorCode.InvalidUnicode */
          );
          break;
        case 5:
          handleError(
            15
            /* ParseErrorCode.InvalidEscapeCharacter */
          );
          break;
        case 3:
          handleError(
            13
            /* ParseErrorCode.UnexpectedEndOfNumber */
          );
          break;
        case 1:
          if (!disallowComments) {
            handleError(
              11
              /* ParseErrorCode.UnexpectedEndOfComment */
            );
          }
          break;
        case 2:
          handleError(
            12
            /* ParseErrorCode.UnexpectedEndOfString */
          );
          break;
        case 6:
          handleError(
            16
            /* ParseErrorCode.InvalidCharacter */
          );
          break;
      }
      switch (token) {
        case 12:
        case 13:
          if (disallowComments) {
            handleError(
              10
              /* ParseErrorCode.InvalidCommentToken */
            );
          } else {
            onComment();
          }
          break;
        case 16:
          handleError(
            1
            /* ParseErrorCode.InvalidSymbol */
          );
          break;
        case 15:
        case 14:
          break;
        default:
          return token;
      }
    }
  }
  function handleError(error, skipUntilAfter = [], skipUntil = []) {
    onError(error);
    if (skipUntilAfter.length + skipUntil.length > 0) {
      let token = _scanner.getToken();
      while (token !== 17) {
        if (skipUntilAfter.indexOf(token) !== -1) {
          scanNext();
          break;
        } else if (skipUntil.indexOf(token) !== -1) {
          break;
        }
        token = scanNext();
      }
    }
  }
  function parseString(isValue) {
    const value = _scanner.getTokenValue();
    if (isValue) {
      onLiteralValue(value);
    } else {
      onObjectProperty(value);
      _jsonPath.push(value);
    }
    scanNext();
    return true;
  }
  function parseLiteral() {
    switch (_scanner.getToken()) {
      case 11:
        const tokenValue = _scanner.getTokenValue();
        let value = Number(tokenValue);
        if (isNaN(value)) {
          handleError(
            2
            /* ParseErrorCode.InvalidNumberFormat */
          );
          value = 0;
        }
        onLiteralValue(value);
        break;
      case 7:
        onLiteralValue(null);
        break;
      case 8:
        onLiteralValue(true);
        break;
      case 9:
        onLiteralValue(false);
        break;
      default:
        return false;
    }
    scanNext();
    return true;
  }
  function parseProperty() {
    if (_scanner.getToken() !== 10) {
      handleError(3, [], [
        2,
        5
        /* SyntaxKind.CommaToken */
      ]);
      return false;
    }
    parseString(false);
    if (_scanner.getToken() === 6) {
      onSeparator(":");
      scanNext();
      if (!parseValue()) {
        handleError(4, [], [
          2,
          5
          /* SyntaxKind.CommaToken */
        ]);
      }
    } else {
      handleError(5, [], [
        2,
        5
        /* SyntaxKind.CommaToken */
      ]);
    }
    _jsonPath.pop();
    return true;
  }
  function parseObject() {
    onObjectBegin();
    scanNext();
    let needsComma = false;
    while (_scanner.getToken() !== 2 && _scanner.getToken() !== 17) {
      if (_scanner.getToken() === 5) {
        if (!needsComma) {
          handleError(4, [], []);
        }
        onSeparator(",");
        scanNext();
        if (_scanner.getToken() === 2 && allowTrailingComma) {
          break;
        }
      } else if (needsComma) {
        handleError(6, [], []);
      }
      if (!parseProperty()) {
        handleError(4, [], [
          2,
          5
          /* SyntaxKind.CommaToken */
        ]);
      }
      needsComma = true;
    }
    onObjectEnd();
    if (_scanner.getToken() !== 2) {
      handleError(7, [
        2
        /* SyntaxKind.CloseBraceToken */
      ], []);
    } else {
      scanNext();
    }
    return true;
  }
  function parseArray() {
    onArrayBegin();
    scanNext();
    let isFirstElement = true;
    let needsComma = false;
    while (_scanner.getToken() !== 4 && _scanner.getToken() !== 17) {
      if (_scanner.getToken() === 5) {
        if (!needsComma) {
          handleError(4, [], []);
        }
        onSeparator(",");
        scanNext();
        if (_scanner.getToken() === 4 && allowTrailingComma) {
          break;
        }
      } else if (needsComma) {
        handleError(6, [], []);
      }
      if (isFirstElement) {
        _jsonPath.push(0);
        isFirstElement = false;
      } else {
        _jsonPath[_jsonPath.length - 1]++;
      }
      if (!parseValue()) {
        handleError(4, [], [
          4,
          5
          /* SyntaxKind.CommaToken */
        ]);
      }
      needsComma = true;
    }
    onArrayEnd();
    if (!isFirstElement) {
      _jsonPath.pop();
    }
    if (_scanner.getToken() !== 4) {
      handleError(8, [
        4
        /* SyntaxKind.CloseBracketToken */
      ], []);
    } else {
      scanNext();
    }
    return true;
  }
  function parseValue() {
    switch (_scanner.getToken()) {
      case 3:
        return parseArray();
      case 1:
        return parseObject();
      case 10:
        return parseString(true);
      default:
        return parseLiteral();
    }
  }
  scanNext();
  if (_scanner.getToken() === 17) {
    if (options.allowEmptyContent) {
      return true;
    }
    handleError(4, [], []);
    return false;
  }
  if (!parseValue()) {
    handleError(4, [], []);
    return false;
  }
  if (_scanner.getToken() !== 17) {
    handleError(9, [], []);
  }
  return true;
}
function getNodeType(value) {
  switch (typeof value) {
    case "boolean":
      return "boolean";
    case "number":
      return "number";
    case "string":
      return "string";
    case "object": {
      if (!value) {
        return "null";
      } else if (Array.isArray(value)) {
        return "array";
      }
      return "object";
    }
    default:
      return "null";
  }
}

// node_modules/jsonc-parser/lib/esm/impl/edit.js
function setProperty(text2, originalPath, value, options) {
  const path = originalPath.slice();
  const errors = [];
  const root = parseTree(text2, errors);
  let parent = void 0;
  let lastSegment = void 0;
  while (path.length > 0) {
    lastSegment = path.pop();
    parent = findNodeAtLocation(root, path);
    if (parent === void 0 && value !== void 0) {
      if (typeof lastSegment === "string") {
        value = { [lastSegment]: value };
      } else {
        value = [value];
      }
    } else {
      break;
    }
  }
  if (!parent) {
    if (value === void 0) {
      throw new Error("Can not delete in empty document");
    }
    return withFormatting(text2, { offset: root ? root.offset : 0, length: root ? root.length : 0, content: JSON.stringify(value) }, options);
  } else if (parent.type === "object" && typeof lastSegment === "string" && Array.isArray(parent.children)) {
    const existing = findNodeAtLocation(parent, [lastSegment]);
    if (existing !== void 0) {
      if (value === void 0) {
        if (!existing.parent) {
          throw new Error("Malformed AST");
        }
        const propertyIndex = parent.children.indexOf(existing.parent);
        let removeBegin;
        let removeEnd = existing.parent.offset + existing.parent.length;
        if (propertyIndex > 0) {
          let previous = parent.children[propertyIndex - 1];
          removeBegin = previous.offset + previous.length;
        } else {
          removeBegin = parent.offset + 1;
          if (parent.children.length > 1) {
            let next = parent.children[1];
            removeEnd = next.offset;
          }
        }
        return withFormatting(text2, { offset: removeBegin, length: removeEnd - removeBegin, content: "" }, options);
      } else {
        return withFormatting(text2, { offset: existing.offset, length: existing.length, content: JSON.stringify(value) }, options);
      }
    } else {
      if (value === void 0) {
        return [];
      }
      const newProperty = `${JSON.stringify(lastSegment)}: ${JSON.stringify(value)}`;
      const index = options.getInsertionIndex ? options.getInsertionIndex(parent.children.map((p) => p.children[0].value)) : parent.children.length;
      let edit;
      if (index > 0) {
        let previous = parent.children[index - 1];
        edit = { offset: previous.offset + previous.length, length: 0, content: "," + newProperty };
      } else if (parent.children.length === 0) {
        edit = { offset: parent.offset + 1, length: 0, content: newProperty };
      } else {
        edit = { offset: parent.offset + 1, length: 0, content: newProperty + "," };
      }
      return withFormatting(text2, edit, options);
    }
  } else if (parent.type === "array" && typeof lastSegment === "number" && Array.isArray(parent.children)) {
    const insertIndex = lastSegment;
    if (insertIndex === -1) {
      const newProperty = `${JSON.stringify(value)}`;
      let edit;
      if (parent.children.length === 0) {
        edit = { offset: parent.offset + 1, length: 0, content: newProperty };
      } else {
        const previous = parent.children[parent.children.length - 1];
        edit = { offset: previous.offset + previous.length, length: 0, content: "," + newProperty };
      }
      return withFormatting(text2, edit, options);
    } else if (value === void 0 && parent.children.length >= 0) {
      const removalIndex = lastSegment;
      const toRemove = parent.children[removalIndex];
      let edit;
      if (parent.children.length === 1) {
        edit = { offset: parent.offset + 1, length: parent.length - 2, content: "" };
      } else if (parent.children.length - 1 === removalIndex) {
        let previous = parent.children[removalIndex - 1];
        let offset = previous.offset + previous.length;
        let parentEndOffset = parent.offset + parent.length;
        edit = { offset, length: parentEndOffset - 2 - offset, content: "" };
      } else {
        edit = { offset: toRemove.offset, length: parent.children[removalIndex + 1].offset - toRemove.offset, content: "" };
      }
      return withFormatting(text2, edit, options);
    } else if (value !== void 0) {
      let edit;
      const newProperty = `${JSON.stringify(value)}`;
      if (!options.isArrayInsertion && parent.children.length > lastSegment) {
        const toModify = parent.children[lastSegment];
        edit = { offset: toModify.offset, length: toModify.length, content: newProperty };
      } else if (parent.children.length === 0 || lastSegment === 0) {
        edit = { offset: parent.offset + 1, length: 0, content: parent.children.length === 0 ? newProperty : newProperty + "," };
      } else {
        const index = lastSegment > parent.children.length ? parent.children.length : lastSegment;
        const previous = parent.children[index - 1];
        edit = { offset: previous.offset + previous.length, length: 0, content: "," + newProperty };
      }
      return withFormatting(text2, edit, options);
    } else {
      throw new Error(`Can not ${value === void 0 ? "remove" : options.isArrayInsertion ? "insert" : "modify"} Array index ${insertIndex} as length is not sufficient`);
    }
  } else {
    throw new Error(`Can not add ${typeof lastSegment !== "number" ? "index" : "property"} to parent of type ${parent.type}`);
  }
}
function withFormatting(text2, edit, options) {
  if (!options.formattingOptions) {
    return [edit];
  }
  let newText = applyEdit(text2, edit);
  let begin = edit.offset;
  let end = edit.offset + edit.content.length;
  if (edit.length === 0 || edit.content.length === 0) {
    while (begin > 0 && !isEOL(newText, begin - 1)) {
      begin--;
    }
    while (end < newText.length && !isEOL(newText, end)) {
      end++;
    }
  }
  const edits = format(newText, { offset: begin, length: end - begin }, { ...options.formattingOptions, keepLines: false });
  for (let i = edits.length - 1; i >= 0; i--) {
    const edit2 = edits[i];
    newText = applyEdit(newText, edit2);
    begin = Math.min(begin, edit2.offset);
    end = Math.max(end, edit2.offset + edit2.length);
    end += edit2.content.length - edit2.length;
  }
  const editLength = text2.length - (newText.length - end) - begin;
  return [{ offset: begin, length: editLength, content: newText.substring(begin, end) }];
}
function applyEdit(text2, edit) {
  return text2.substring(0, edit.offset) + edit.content + text2.substring(edit.offset + edit.length);
}

// node_modules/jsonc-parser/lib/esm/main.js
var ScanError;
(function(ScanError2) {
  ScanError2[ScanError2["None"] = 0] = "None";
  ScanError2[ScanError2["UnexpectedEndOfComment"] = 1] = "UnexpectedEndOfComment";
  ScanError2[ScanError2["UnexpectedEndOfString"] = 2] = "UnexpectedEndOfString";
  ScanError2[ScanError2["UnexpectedEndOfNumber"] = 3] = "UnexpectedEndOfNumber";
  ScanError2[ScanError2["InvalidUnicode"] = 4] = "InvalidUnicode";
  ScanError2[ScanError2["InvalidEscapeCharacter"] = 5] = "InvalidEscapeCharacter";
  ScanError2[ScanError2["InvalidCharacter"] = 6] = "InvalidCharacter";
})(ScanError || (ScanError = {}));
var SyntaxKind;
(function(SyntaxKind2) {
  SyntaxKind2[SyntaxKind2["OpenBraceToken"] = 1] = "OpenBraceToken";
  SyntaxKind2[SyntaxKind2["CloseBraceToken"] = 2] = "CloseBraceToken";
  SyntaxKind2[SyntaxKind2["OpenBracketToken"] = 3] = "OpenBracketToken";
  SyntaxKind2[SyntaxKind2["CloseBracketToken"] = 4] = "CloseBracketToken";
  SyntaxKind2[SyntaxKind2["CommaToken"] = 5] = "CommaToken";
  SyntaxKind2[SyntaxKind2["ColonToken"] = 6] = "ColonToken";
  SyntaxKind2[SyntaxKind2["NullKeyword"] = 7] = "NullKeyword";
  SyntaxKind2[SyntaxKind2["TrueKeyword"] = 8] = "TrueKeyword";
  SyntaxKind2[SyntaxKind2["FalseKeyword"] = 9] = "FalseKeyword";
  SyntaxKind2[SyntaxKind2["StringLiteral"] = 10] = "StringLiteral";
  SyntaxKind2[SyntaxKind2["NumericLiteral"] = 11] = "NumericLiteral";
  SyntaxKind2[SyntaxKind2["LineCommentTrivia"] = 12] = "LineCommentTrivia";
  SyntaxKind2[SyntaxKind2["BlockCommentTrivia"] = 13] = "BlockCommentTrivia";
  SyntaxKind2[SyntaxKind2["LineBreakTrivia"] = 14] = "LineBreakTrivia";
  SyntaxKind2[SyntaxKind2["Trivia"] = 15] = "Trivia";
  SyntaxKind2[SyntaxKind2["Unknown"] = 16] = "Unknown";
  SyntaxKind2[SyntaxKind2["EOF"] = 17] = "EOF";
})(SyntaxKind || (SyntaxKind = {}));
var parseTree2 = parseTree;
var ParseErrorCode;
(function(ParseErrorCode2) {
  ParseErrorCode2[ParseErrorCode2["InvalidSymbol"] = 1] = "InvalidSymbol";
  ParseErrorCode2[ParseErrorCode2["InvalidNumberFormat"] = 2] = "InvalidNumberFormat";
  ParseErrorCode2[ParseErrorCode2["PropertyNameExpected"] = 3] = "PropertyNameExpected";
  ParseErrorCode2[ParseErrorCode2["ValueExpected"] = 4] = "ValueExpected";
  ParseErrorCode2[ParseErrorCode2["ColonExpected"] = 5] = "ColonExpected";
  ParseErrorCode2[ParseErrorCode2["CommaExpected"] = 6] = "CommaExpected";
  ParseErrorCode2[ParseErrorCode2["CloseBraceExpected"] = 7] = "CloseBraceExpected";
  ParseErrorCode2[ParseErrorCode2["CloseBracketExpected"] = 8] = "CloseBracketExpected";
  ParseErrorCode2[ParseErrorCode2["EndOfFileExpected"] = 9] = "EndOfFileExpected";
  ParseErrorCode2[ParseErrorCode2["InvalidCommentToken"] = 10] = "InvalidCommentToken";
  ParseErrorCode2[ParseErrorCode2["UnexpectedEndOfComment"] = 11] = "UnexpectedEndOfComment";
  ParseErrorCode2[ParseErrorCode2["UnexpectedEndOfString"] = 12] = "UnexpectedEndOfString";
  ParseErrorCode2[ParseErrorCode2["UnexpectedEndOfNumber"] = 13] = "UnexpectedEndOfNumber";
  ParseErrorCode2[ParseErrorCode2["InvalidUnicode"] = 14] = "InvalidUnicode";
  ParseErrorCode2[ParseErrorCode2["InvalidEscapeCharacter"] = 15] = "InvalidEscapeCharacter";
  ParseErrorCode2[ParseErrorCode2["InvalidCharacter"] = 16] = "InvalidCharacter";
})(ParseErrorCode || (ParseErrorCode = {}));
function modify(text2, path, value, options) {
  return setProperty(text2, path, value, options);
}
function applyEdits(text2, edits) {
  let sortedEdits = edits.slice(0).sort((a, b) => {
    const diff = a.offset - b.offset;
    if (diff === 0) {
      return a.length - b.length;
    }
    return diff;
  });
  let lastModifiedOffset = text2.length;
  for (let i = sortedEdits.length - 1; i >= 0; i--) {
    let e = sortedEdits[i];
    if (e.offset + e.length <= lastModifiedOffset) {
      text2 = applyEdit(text2, e);
    } else {
      throw new Error("Overlapping edit");
    }
    lastModifiedOffset = e.offset;
  }
  return text2;
}

// src/worktrees/registry-format.ts
var RegistryDocument = class {
  #isArray;
  #entries;
  /** Throws when the text is not one of the two shapes. */
  constructor(text2) {
    const json = text2.trim() || "{}";
    const value = JSON.parse(json);
    if (typeof value !== "object" || value === null) throw new Error("it holds neither an object nor an array");
    this.#isArray = Array.isArray(value);
    this.#entries = (parseTree2(json)?.children ?? []).map((node) => {
      const [name, content = node] = this.#isArray ? [] : node.children ?? [];
      return this.#entry(name ? String(name.value) : null, json.slice(content.offset, content.offset + content.length));
    });
  }
  get records() {
    return this.#entries.map(({ record }) => record);
  }
  /** Replaces the branch's earlier record, if it has one. */
  add(record) {
    const fields2 = Object.entries(record).map(([name, value]) => [this.#storedName(name), value]);
    const text2 = JSON.stringify(Object.fromEntries(fields2), null, 2).replaceAll("\n", "\n  ");
    const others = this.#entries.filter((entry) => (entry.key ?? entry.record.branch) !== record.branch);
    this.#entries = [...others, this.#entry(this.#isArray ? null : record.branch, text2)];
  }
  /** Sets the fields that `change` gives for each record, and leaves the others as they are. */
  update(change) {
    this.#entries = this.#entries.map((entry) => {
      const fields2 = entry.text.startsWith("{") ? Object.entries(change(entry.record) ?? {}) : [];
      let { text: text2 } = entry;
      for (const [name, value] of fields2) text2 = applyEdits(text2, modify(text2, [this.#storedName(name)], value, {}));
      return fields2.length > 0 ? this.#entry(entry.key, text2) : entry;
    });
  }
  toString() {
    const items = this.#entries.map(({ key, text: text2 }) => `
  ${key === null ? "" : `${JSON.stringify(key)}: `}${text2}`);
    return this.#isArray ? `[${items.join(",")}
]
` : `{${items.join(",")}
}
`;
  }
  #entry(key, text2) {
    const fields2 = text2.startsWith("{") ? Object.entries(JSON.parse(text2)) : [];
    const camelCase = (name) => name.replace(/_([a-z])/g, (_, letter) => letter.toUpperCase());
    return {
      key,
      text: text2,
      record: Object.fromEntries(fields2.map(([name, value]) => [this.#isArray ? camelCase(name) : name, value]))
    };
  }
  #storedName(field) {
    return this.#isArray ? field.replace(/[A-Z]/g, "_$&").toLowerCase() : field;
  }
};

// src/worktrees/registry.ts
var LARGEST_REGISTRY_MIB = 32;
function registryPath({ repository, settings }) {
  if (settings.project) return pathFor(settings.project);
  const name = basename2(repository.root) || "root";
  const suffixed = pathFor(withSuffix(name, repository.commonDir));
  return existsSync7(suffixed) || belongsToAnother(repository, pathFor(name)) ? suffixed : pathFor(name);
}
function readRegistry(path) {
  const found = statSync2(path, { throwIfNoEntry: false });
  try {
    if (found && found.size > LARGEST_REGISTRY_MIB * 2 ** 20) throw new Error(`it is over ${LARGEST_REGISTRY_MIB} MiB`);
    return new RegistryDocument(found ? new TextDecoder("utf-8", { fatal: true }).decode(readFileSync2(path)) : "");
  } catch (error) {
    throw new FreshtreeError("bad-registry", `${path} can't be read, and was left as it is: ${messageOf(error)}`, [
      shellCommand("mv", path, `${path}.${Date.now()}.unreadable`)
    ]);
  }
}
async function addRecord(session, record) {
  const { commonDir } = session.repository;
  const path = registryPath(session);
  const added = await withLock(path, () => {
    if (registryPath(session) !== path) return false;
    if (!existsSync7(ownerPath(path))) writeAtomically(ownerPath(path), commonDir);
    rewrite(path, (document) => document.add(record));
    return true;
  });
  if (!added) return addRecord(session, record);
  const used = join24(usedProjectsFolder(commonDir), basename2(dirname6(path)));
  if (!existsSync7(used)) writeAtomically(used, "");
}
function rewrite(path, edit) {
  const document = readRegistry(path);
  const before = String(document);
  edit(document);
  if (String(document) !== before) writeAtomically(path, String(document));
}
function belongsToAnother({ commonDir }, path) {
  const owner = readIfPresent(ownerPath(path));
  if (owner) return String(owner) !== commonDir;
  return readRegistry(path).records.some((record) => {
    const gitDir = typeof record.path === "string" && gitDirOf(record.path);
    return gitDir && !`${gitDir}${sep}`.startsWith(`${commonDir}${sep}`);
  });
}
function pathFor(project) {
  return resolve2(process.env.TENEX_BASE_DIR || join24(homedir(), ".tenex"), "projects", project, "worktrees.json");
}
function ownerPath(registry) {
  return join24(dirname6(registry), ".freshtree-owner");
}
function usedProjectsFolder(commonDir) {
  return join24(commonDir, "freshtree", "projects");
}

// src/worktrees/provision.ts
async function recordProvision(session, tree, provision) {
  const { base, follows, tipSha, startSha } = provision;
  const following = follows ? await describeFollowing(session, tree, startSha, base) : { base: null };
  await saveFollowing(tree, { ...following, provisionedSha: tipSha });
  const notes = await Promise.all([
    ensureIgnored(session).catch((error) => `.worktrees/ could not be ignored: ${messageOf(error)}`),
    register(session, tree, provision).catch((error) => `${tree.path} was not recorded: ${messageOf(error)}`)
  ]);
  return notes.filter((note) => typeof note === "string");
}
async function register(session, { path, branch }, { base, tipSha, startSha }) {
  if (branch === null) return;
  const { createdBy, conversationId } = session.options;
  await addRecord(session, {
    path,
    branch,
    createdBy: String(createdBy || process.env.PUBKEY || process.env.USER || userInfo().username),
    conversationId: String(conversationId ?? ""),
    parentBranch: base.kind !== "commit" && base.branch || baseName(base),
    createdAt: Date.now(),
    mergedAt: null,
    deletedAt: null,
    remote: base.kind === "remote" ? base.remote : null,
    remoteSha: base.kind === "remote" ? tipSha : null,
    startSha
  });
}

// src/worktrees/ready.ts
async function makeReady(_session, _tree) {
  return [];
}

// src/worktrees/create.ts
async function createWorktree(session, branch, { update }) {
  if (typeof branch !== "string" || !isBranchName(branch)) {
    throw new FreshtreeError("bad-branch", `"${branch}" is not a valid branch name (see git help check-ref-format).`);
  }
  const lock = statePath2(session, `folder ${folderName(branch).toLowerCase()}`);
  const { tree, created, notes } = await withLock(lock, () => provide(session, branch));
  return { ...await checkTree(session, tree, { update: update || created }), created, notes };
}
async function provide(session, branch) {
  const { repository } = session;
  const worktrees = await listWorktrees(repository);
  const existing = worktrees.find((worktree) => worktree.branch === branch);
  const planPath = statePath2(session, `plan ${branch}`);
  const interrupted = readCache(planPath);
  const finish = async (tree2, plan2) => {
    const notes = await finishWorktree(session, tree2, plan2);
    rmSync5(planPath, { force: true });
    return { tree: tree2, created: true, notes };
  };
  if (existing?.tree) {
    requireCheckedOut(session, existing.tree);
    return interrupted ? finish(existing.tree, interrupted) : { tree: existing.tree, created: false, notes: [] };
  }
  if (interrupted && !existing) await undo(session, interrupted, planPath);
  readRegistry(registryPath(session));
  const plan = await planWorktree(session, branch);
  const folder = join25(repository.root, WORKTREES_FOLDER);
  const vanished = worktrees.filter(
    (worktree) => worktree === existing || worktree.path === join25(folder, folderName(branch))
  );
  const forgotten = await forgetVanished(session, vanished, existing);
  const registered = worktrees.filter((worktree) => !forgotten.includes(worktree)).map(({ path }) => path);
  writeAtomically(planPath, JSON.stringify(plan));
  const tree = await addTree(session, plan, chooseFolder(repository.root, branch, registered)).catch(async (error) => {
    await undo(session, plan, planPath);
    throw error;
  });
  return finish(tree, plan);
}
async function addTree({ repository, options }, plan, path) {
  const { branch, source, startSha } = plan;
  const failure = (stderr) => new FreshtreeError("create-failed", `No worktree was made for ${branch} at ${path}: ${summarize(stderr)}`, [
    gitCommand(repository.root, "branch", "--list", "--verbose")
  ]);
  if (source) {
    const made = await retryOnContention(() => createBranch(repository.commonDir, branch, startSha, source));
    if (made.code !== 0) throw failure(made.stderr);
  }
  const added = await addWorktree(repository, path, branch, options);
  const gitDir = gitDirOf(path);
  if (!gitDir) throw failure(added.stderr);
  if (added.code !== 0) plan.notes.push(`The post-checkout hook failed. ${summarize(added.stderr)}`);
  return { path: realpathSync2(path), gitDir, branch };
}
async function finishWorktree(session, tree, plan) {
  const { repository } = session;
  if (plan.upstream) {
    await setUpstream(repository, plan.upstream);
    repository.config = await readConfig(tree.path);
  }
  return [
    ...plan.notes,
    ...await recordProvision(session, tree, plan),
    ...await copyLocalHooks(session, tree),
    ...await makeReady(session, tree)
  ];
}
async function undo({ repository }, { branch, source, startSha }, planPath) {
  if (source) await deleteBranchAt(repository.commonDir, branch, startSha);
  rmSync5(planPath, { force: true });
  const folder = join25(repository.root, WORKTREES_FOLDER);
  if (existsSync8(folder) && readdirSync6(folder).length === 0) rmdirSync(folder);
}
async function forgetVanished({ repository }, candidates, holder) {
  const gone = candidates.filter(
    ({ path, locked }) => !existsSync8(path) && locked === null && dirname7(path) === join25(repository.root, WORKTREES_FOLDER)
  );
  if (holder && !gone.includes(holder)) {
    const { branch, path, locked } = holder;
    const git2 = (...args) => gitCommand(repository.root, "worktree", ...args);
    throw new FreshtreeError(
      "worktree-missing",
      `${branch} is checked out at ${path}, which is no longer a worktree.`,
      [
        existsSync8(path) ? git2("repair") : `${locked === null ? "" : `${git2("unlock", path)} && `}${git2("remove", path)}`
      ]
    );
  }
  for (const { path } of gone) await forgetWorktree(repository, path);
  return gone;
}
function requireCheckedOut({ repository }, tree) {
  if (tree.path === repository.root || existsSync8(join25(tree.gitDir, "index"))) return;
  throw new FreshtreeError(
    "half-checked-out",
    `The checkout of ${tree.path} never finished, unless git is still at it.`,
    [finishCheckoutCommand(repository, tree)]
  );
}
function statePath2({ repository }, name) {
  return join25(repository.commonDir, "freshtree", "creating", fingerprint(name));
}

// src/worktrees/resolve.ts
async function resolveTree(session, branch) {
  const { notes, ...report } = branch == null ? await checkRoot(session) : await createWorktree(session, branch, { update: true });
  return {
    projectBasePath: session.repository.root,
    workingDirectory: report.path,
    report,
    blocked: blocks(session.settings, report.verdict),
    notes
  };
}
async function checkRoot(session) {
  const { root, bare, tree } = session.repository;
  if (bare) {
    throw new FreshtreeError("no-worktree", `${root} is bare, so there is no root to work in. Name a branch.`, [
      gitCommand(root, "worktree", "list")
    ]);
  }
  return {
    ...await checkTree(session, tree?.path === root ? tree : await openTree(root), { update: true }),
    notes: []
  };
}

// src/index.ts
function check(options = {}) {
  const { update = true } = options;
  return inSession(options, (session) => checkTree(session, requireTree(session.repository), { update }));
}
function status(options = {}) {
  return check({ ...options, update: false });
}
function create(options) {
  return inSession(options, (session) => createWorktree(session, options.branch, { update: false }));
}
function follow(options = {}) {
  return inSession(options, (session) => followBase(session, requireTree(session.repository)));
}
function resolveWorkingDirectory(options = {}) {
  return inSession(options, (session) => resolveTree(session, options.branch));
}
async function inSession(options, operation) {
  try {
    return await operation(await openSession(options));
  } catch (error) {
    throw toFreshtreeError(error);
  }
}
export {
  FreshtreeError,
  check,
  create,
  follow,
  resolveWorkingDirectory,
  status
};
