// The bundled apps' cache endpoint, on Go's standard library.
package main

import (
	"encoding/json"
	"log"
	"net/http"
	"os"
	"strconv"
)

const preloaded = 1000

type entry struct {
	Key   string `json:"key"`
	Value string `json:"value"`
}

func load(key string) entry {
	return entry{key, "value-" + key}
}

func main() {
	// Never written again, so it needs no lock. Unlike Caffeine, it keeps no statistics for eviction.
	cache := make(map[string]entry, preloaded)
	for number := 1; number <= preloaded; number++ {
		key := strconv.Itoa(number)
		cache[key] = load(key)
	}

	const prefix = "/api/cache/"
	http.HandleFunc(prefix, func(w http.ResponseWriter, r *http.Request) {
		key := r.URL.Path[len(prefix):]
		found, ok := cache[key]
		if !ok {
			found = load(key)
		}
		w.Header().Set("Content-Type", "application/json")
		if err := json.NewEncoder(w).Encode(found); err != nil {
			log.Print(err)
		}
	})
	http.HandleFunc("/health", func(http.ResponseWriter, *http.Request) {})
	log.Fatal(http.ListenAndServe("127.0.0.1:"+os.Getenv("PORT"), nil))
}
