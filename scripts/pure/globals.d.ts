// The one global that pure code takes from its host.
declare function structuredClone<Value>(value: Value): Value;
