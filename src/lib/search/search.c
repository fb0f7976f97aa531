// Exhaustive search: a depth-first search of the game graph, with memoisation.
//
// This file knows no game and no formula. It uses only the definition of the Grundy value: the mex
// (the smallest non-negative integer that is missing) of the Grundy values of the positions that
// one move can reach. A game can be millions of moves long, so the search keeps an explicit stack
// instead of recursing.
#include "lib/search/search.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

enum {
    // enigmatic.h documents these three numbers.
    DEFAULT_STEP_BUDGET = 1 << 27,
    DEFAULT_BYTE_BUDGET = 64 << 20,
    STEPS_PER_OFFER = 32,

    // Estimates of memory that counts towards the byte budget.
    NODE_OVERHEAD_BYTES = 64, // the tree node of tsearch(), and the headers of malloc()
    STACK_ENTRY_BYTES = 16    // a pointer, doubled because the stack may be half empty
};

typedef enum { UNVISITED, IN_PROGRESS, SOLVED } node_state;

// A position in the memo table. Its children are the positions that one move can reach.
typedef struct node {
    struct node *next_allocated; // Links all nodes, so that clear_table() can free them.
    uint64_t hash;

    // These three fields are valid while the node is IN_PROGRESS.
    struct node *parent;
    size_t first_child; // an index into the stack
    size_t next_child;  // the stack index of the next child to visit

    size_t n;
    node_state state;
    uint32_t grundy[2]; // indexed by enig_convention
    uint64_t values[];  // in ascending order
} node;

struct enig_search {
    enig_move_generator *rules;
    void *context;

    void *table; // the root of a tsearch() tree of nodes
    node *allocated_nodes;

    node **stack; // the root, followed by the children of each IN_PROGRESS node
    size_t stack_size;
    size_t stack_capacity;

    uint64_t steps;     // taken by the current query
    uint64_t new_bytes; // the size of the nodes that the current query added
    uint64_t old_bytes; // the size of the nodes kept from earlier queries
    uint64_t step_budget;
    uint64_t byte_budget;
    enig_status status; // the first failure of the current query, or ENIG_OK
};

// ---- The memo table

static int compare_values(const void *left, const void *right) {
    uint64_t a = *(const uint64_t *)left;
    uint64_t b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

// Comparing hashes first is faster than comparing arrays. It also puts the nodes in a pseudo-random
// order, which keeps the tree shallow with a libc whose tsearch() does not rebalance.
static int compare_nodes(const void *left, const void *right) {
    const node *a = left;
    const node *b = right;
    if (a->hash != b->hash)
        return a->hash < b->hash ? -1 : 1;
    if (a->n != b->n)
        return a->n < b->n ? -1 : 1;
    return memcmp(a->values, b->values, a->n * sizeof *a->values);
}

static void clear_table(enig_search *search) {
    while (search->allocated_nodes) {
        node *first = search->allocated_nodes;
        search->allocated_nodes = first->next_allocated;
        tdelete(first, &search->table, compare_nodes);
        free(first);
    }
    search->old_bytes = 0;
    search->new_bytes = 0;
}

static uint64_t hash_values(const uint64_t *values, size_t n) {
    const uint64_t multiplier = UINT64_C(0x9e3779b97f4a7c15); // 2^64 divided by the golden ratio
    uint64_t hash = 0;
    for (size_t i = 0; i < n; i++)
        hash = (hash + values[i] + 1) * multiplier;
    return hash;
}

static node *new_node(const uint64_t *values, size_t n) {
    node *result = malloc(sizeof *result + n * sizeof *values);
    if (!result)
        return NULL;
    *result = (node){.n = n, .state = UNVISITED};
    bool is_sorted = true;
    for (size_t i = 0; i < n; i++) {
        result->values[i] = values[i];
        is_sorted &= i == 0 || values[i - 1] <= values[i];
    }
    if (!is_sorted)
        qsort(result->values, n, sizeof *values, compare_values);
    result->hash = hash_values(result->values, n);
    return result;
}

// Returns the table's node for a position, or NULL if memory runs out.
static node *find_or_add_node(enig_search *search, const uint64_t *values, size_t n) {
    node *key = new_node(values, n);
    if (!key)
        return NULL;
    node **slot = tsearch(key, &search->table, compare_nodes);
    if (!slot || *slot != key) {
        free(key);
        return slot ? *slot : NULL;
    }
    key->next_allocated = search->allocated_nodes;
    search->allocated_nodes = key;
    search->new_bytes += sizeof *key + n * sizeof *values + NODE_OVERHEAD_BYTES;
    return key;
}

// ---- The functions that a move generator calls

// Returns false if memory runs out.
static bool push(enig_search *search, node *child) {
    if (search->stack_size == search->stack_capacity) {
        size_t capacity = 2 * search->stack_capacity + 64;
        node **grown = realloc(search->stack, capacity * sizeof(node *));
        if (!grown)
            return false;
        search->stack = grown;
        search->stack_capacity = capacity;
    }
    search->stack[search->stack_size++] = child;
    return true;
}

bool enig_search_fail(enig_search *search, enig_status status) {
    if (search && search->status == ENIG_OK)
        search->status = status == ENIG_OK ? ENIG_RULES_FAILED : status;
    return false;
}

bool enig_search_offer(enig_search *search, const uint64_t *values, size_t n) {
    if (!search || search->status != ENIG_OK)
        return false;
    if (!values && n > 0)
        return enig_search_fail(search, ENIG_BAD_ARGUMENT);

    search->steps += (uint64_t)n + STEPS_PER_OFFER;
    uint64_t bytes =
        search->new_bytes + search->stack_size * STACK_ENTRY_BYTES + n * sizeof *values;
    if (search->steps > search->step_budget || bytes > search->byte_budget)
        return enig_search_fail(search, ENIG_OVER_BUDGET);

    node *child = find_or_add_node(search, values, n);
    if (!child || !push(search, child))
        return enig_search_fail(search, ENIG_OUT_OF_MEMORY);
    if (child->state == IN_PROGRESS) // The move closes a cycle.
        return enig_search_fail(search, ENIG_ENDLESS_GAME);
    return true;
}

// ---- The depth-first search

// Sets both Grundy values of a node whose children are all solved. Returns false if memory runs
// out.
static bool solve_from_children(node *parent, node *const *children, size_t count) {
    // The mex of `count` values is at most `count`, so larger values can be ignored.
    bool(*is_reached)[2] = calloc(count + 1, sizeof *is_reached);
    if (!is_reached)
        return false;
    for (int convention = ENIG_NORMAL; convention <= ENIG_MISERE; convention++) {
        for (size_t i = 0; i < count; i++) {
            uint32_t grundy = children[i]->grundy[convention];
            if (grundy < count)
                is_reached[grundy][convention] = true;
        }
        uint32_t mex = 0;
        while (is_reached[mex][convention])
            mex++;
        parent->grundy[convention] = mex;
    }
    if (count == 0) // In misère play, the player who cannot move wins.
        parent->grundy[ENIG_MISERE] = 1;
    parent->state = SOLVED;
    free(is_reached);
    return true;
}

// Calls the move generator, which pushes the children of `current` onto the stack.
static void expand_node(enig_search *search, node *current, node *parent) {
    current->state = IN_PROGRESS;
    current->parent = parent;
    current->first_child = search->stack_size;
    current->next_child = search->stack_size;
    search->rules(search, current->values, current->n, search->context);
}

// The IN_PROGRESS nodes form the path from the root to the current node. The stack holds their
// children in the same order, so the children of the current node are always on top.
static void depth_first_search(enig_search *search, node *root) {
    if (root->state == SOLVED)
        return;
    expand_node(search, root, NULL);
    node *current = root;
    while (current && search->status == ENIG_OK) {
        if (current->next_child < search->stack_size) {
            node *child = search->stack[current->next_child++];
            if (child->state == UNVISITED) {
                expand_node(search, child, current);
                current = child;
            }
            continue;
        }
        size_t child_count = search->stack_size - current->first_child;
        if (!solve_from_children(current, search->stack + current->first_child, child_count))
            search->status = ENIG_OUT_OF_MEMORY;
        search->stack_size = current->first_child;
        current = current->parent;
    }
}

static enig_status run_query(enig_search *search, enig_convention convention,
                             const uint64_t *values, size_t n, uint64_t *grundy) {
    if (!search || !grundy || (convention != ENIG_NORMAL && convention != ENIG_MISERE))
        return ENIG_BAD_ARGUMENT;

    // Reuse the table unless it has outgrown the budget, or a failed query has left IN_PROGRESS
    // nodes in it.
    search->old_bytes += search->new_bytes;
    if (search->old_bytes > search->byte_budget || search->status != ENIG_OK)
        clear_table(search);
    search->steps = 0;
    search->new_bytes = 0;
    search->stack_size = 0;
    search->status = ENIG_OK;

    if (enig_search_offer(search, values, n))
        depth_first_search(search, search->stack[0]);
    if (search->status == ENIG_OK)
        *grundy = search->stack[0]->grundy[convention];
    return search->status;
}

// ---- The functions that the owner of a search calls

enig_status enig_search_wins(enig_search *search, enig_convention convention,
                             const uint64_t *values, size_t n, bool *wins) {
    uint64_t grundy = 0;
    enig_status status = run_query(search, convention, values, n, wins ? &grundy : NULL);
    if (status == ENIG_OK)
        *wins = grundy != 0;
    return status;
}

enig_status enig_search_grundy(enig_search *search, const uint64_t *values, size_t n,
                               uint64_t *grundy) {
    return run_query(search, ENIG_NORMAL, values, n, grundy);
}

enig_status enig_search_misere_grundy(enig_search *search, const uint64_t *values, size_t n,
                                      uint64_t *grundy) {
    return run_query(search, ENIG_MISERE, values, n, grundy);
}

enig_status enig_search_new(enig_move_generator *rules, void *context, enig_search **search) {
    if (!rules || !search)
        return ENIG_BAD_ARGUMENT;
    enig_search *self = malloc(sizeof *self);
    if (!self)
        return ENIG_OUT_OF_MEMORY;
    *self = (enig_search){.rules = rules, .context = context};
    *search = self;
    return enig_search_set_budget(self, 0, 0);
}

enig_status enig_search_set_budget(enig_search *search, uint64_t steps, uint64_t bytes) {
    if (!search)
        return ENIG_BAD_ARGUMENT;
    search->step_budget = steps ? steps : DEFAULT_STEP_BUDGET;
    search->byte_budget = bytes ? bytes : DEFAULT_BYTE_BUDGET;
    return ENIG_OK;
}

void enig_search_free(enig_search *search) {
    if (!search)
        return;
    clear_table(search);
    free(search->stack);
    free(search);
}
