// Exhaustive play: a depth-first walk over positions, with a memo table and a stack of its own. It
// knows no game and no formula, only that a Grundy value is the least one that no move reaches.
#include "lib/search/search.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

enum {
    STEP_BUDGET = 1 << 27,
    STEPS_PER_OFFER = 32,
    BYTE_BUDGET = 64 << 20,
    BYTES_PER_NODE = 64, // tsearch's node, and the allocator's headers
    BYTES_PER_ENTRY = 16 // a stack entry, and the spare room of a stack that doubles
};

typedef struct node {
    struct node *older; // every node is on one list, for freeing
    uint64_t hash;
    struct node *parent;            // while OPEN: the node that waits for this one
    size_t first_child, next_child; // while OPEN: places on the stack
    size_t n;
    enum { UNSEEN, OPEN, SOLVED } state;
    uint32_t grundy[2]; // by convention
    uint64_t values[];
} node;

struct enig_search {
    enig_move_generator *rules;
    void *context;
    void *table; // tsearch's root
    node *newest;
    node **stack;
    size_t depth, capacity;
    uint64_t steps, new_bytes, old_bytes, step_budget, byte_budget;
    enig_status status;
};

static int compare_values(const void *left, const void *right) {
    uint64_t a = *(const uint64_t *)left, b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

// By hash first: it is quicker, and it keeps the tree shallow where tsearch does not balance.
static int compare_nodes(const void *left, const void *right) {
    const node *a = left, *b = right;
    if (a->hash != b->hash)
        return a->hash < b->hash ? -1 : 1;
    if (a->n != b->n)
        return a->n < b->n ? -1 : 1;
    return memcmp(a->values, b->values, a->n * sizeof *a->values);
}

static void forget_all(enig_search *search) {
    while (search->newest) {
        node *doomed = search->newest;
        search->newest = doomed->older;
        tdelete(doomed, &search->table, compare_nodes);
        free(doomed);
    }
    search->old_bytes = 0;
    search->new_bytes = 0;
}

bool enig_search_fail(enig_search *search, enig_status status) {
    if (search && search->status == ENIG_OK)
        search->status = status == ENIG_OK ? ENIG_RULES_FAILED : status;
    return false;
}

static node *new_node(const uint64_t *values, size_t n) {
    node *made = malloc(sizeof *made + n * sizeof *values);
    if (!made)
        return NULL;
    *made = (node){.n = n, .state = UNSEEN};
    bool ascending = true;
    for (size_t i = 0; i < n; i++) {
        made->values[i] = values[i];
        ascending &= i == 0 || values[i - 1] <= values[i];
    }
    if (!ascending)
        qsort(made->values, n, sizeof *values, compare_values);
    for (size_t i = 0; i < n; i++)
        made->hash = (made->hash + made->values[i] + 1) * UINT64_C(0x9e3779b97f4a7c15);
    return made;
}

// The one node of a position, or NULL when memory runs out.
static node *intern(enig_search *search, const uint64_t *values, size_t n) {
    node *made = new_node(values, n);
    node **slot = made ? tsearch(made, &search->table, compare_nodes) : NULL;
    if (!slot || *slot != made) {
        free(made);
        return slot ? *slot : NULL;
    }
    made->older = search->newest;
    search->newest = made;
    search->new_bytes += sizeof *made + n * sizeof *values + BYTES_PER_NODE;
    return made;
}

static bool push(enig_search *search, node *child) {
    if (search->depth == search->capacity) {
        size_t capacity = 2 * search->capacity + 64;
        node **grown = realloc(search->stack, capacity * sizeof(node *));
        if (!grown)
            return false;
        search->stack = grown;
        search->capacity = capacity;
    }
    search->stack[search->depth++] = child;
    return true;
}

bool enig_search_offer(enig_search *search, const uint64_t *values, size_t n) {
    if (!search || search->status != ENIG_OK)
        return false;
    if (!values && n > 0)
        return enig_search_fail(search, ENIG_BAD_ARGUMENT);
    search->steps += (uint64_t)n + STEPS_PER_OFFER;
    uint64_t bytes = search->new_bytes + search->depth * BYTES_PER_ENTRY + n * sizeof *values;
    if (search->steps > search->step_budget || bytes > search->byte_budget)
        return enig_search_fail(search, ENIG_OVER_BUDGET);
    node *child = intern(search, values, n);
    if (!child || !push(search, child))
        return enig_search_fail(search, ENIG_OUT_OF_MEMORY);
    return child->state != OPEN || enig_search_fail(search, ENIG_ENDLESS_GAME);
}

// Solves a node whose children are all solved.
static bool settle(node *parent, node *const *children, size_t count) {
    bool(*reached)[2] = calloc(count + 1, sizeof *reached);
    if (!reached)
        return false;
    for (int convention = ENIG_NORMAL; convention <= ENIG_MISERE; convention++) {
        for (size_t i = 0; i < count; i++)
            if (children[i]->grundy[convention] < count)
                reached[children[i]->grundy[convention]][convention] = true;
        while (reached[parent->grundy[convention]][convention])
            parent->grundy[convention]++;
    }
    parent->grundy[ENIG_MISERE] += count == 0; // who cannot move wins
    parent->state = SOLVED;
    free(reached);
    return true;
}

static node *open_node(enig_search *search, node *child, node *parent) {
    child->state = OPEN;
    child->parent = parent;
    child->first_child = search->depth;
    child->next_child = search->depth;
    search->rules(search, child->values, child->n, search->context);
    return child;
}

// The OPEN nodes are the line of play from the root. Their children lie on the stack, one family
// above the other, so those of the last node reach to the top.
static void play_out(enig_search *search, node *root) {
    node *here = root->state == SOLVED ? NULL : open_node(search, root, NULL);
    while (here && search->status == ENIG_OK) {
        if (here->next_child < search->depth) {
            node *child = search->stack[here->next_child++];
            if (child->state == UNSEEN)
                here = open_node(search, child, here);
            continue;
        }
        if (!settle(here, search->stack + here->first_child, search->depth - here->first_child))
            search->status = ENIG_OUT_OF_MEMORY;
        search->depth = here->first_child;
        here = here->parent;
    }
}

static enig_status solve(enig_search *search, enig_convention convention, const uint64_t *values,
                         size_t n, uint64_t *grundy) {
    if (!search || !grundy || (convention != ENIG_NORMAL && convention != ENIG_MISERE))
        return ENIG_BAD_ARGUMENT;
    search->old_bytes += search->new_bytes;
    if (search->old_bytes > search->byte_budget || search->status != ENIG_OK)
        forget_all(search);
    search->steps = 0;
    search->new_bytes = 0;
    search->depth = 0;
    search->status = ENIG_OK;
    if (enig_search_offer(search, values, n))
        play_out(search, search->stack[0]);
    if (search->status == ENIG_OK)
        *grundy = search->stack[0]->grundy[convention];
    return search->status;
}

enig_status enig_search_wins(enig_search *search, enig_convention convention,
                             const uint64_t *values, size_t n, bool *wins) {
    uint64_t grundy = 0;
    enig_status status = solve(search, convention, values, n, wins ? &grundy : NULL);
    if (status == ENIG_OK)
        *wins = grundy != 0;
    return status;
}

enig_status enig_search_grundy(enig_search *search, const uint64_t *values, size_t n,
                               uint64_t *grundy) {
    return solve(search, ENIG_NORMAL, values, n, grundy);
}

enig_status enig_search_misere_grundy(enig_search *search, const uint64_t *values, size_t n,
                                      uint64_t *grundy) {
    return solve(search, ENIG_MISERE, values, n, grundy);
}

enig_status enig_search_new(enig_move_generator *rules, void *context, enig_search **search) {
    if (!rules || !search)
        return ENIG_BAD_ARGUMENT;
    enig_search *made = malloc(sizeof *made);
    if (!made)
        return ENIG_OUT_OF_MEMORY;
    *made = (enig_search){.rules = rules, .context = context};
    *search = made;
    return enig_search_set_budget(made, 0, 0);
}

enig_status enig_search_set_budget(enig_search *search, uint64_t steps, uint64_t bytes) {
    if (!search)
        return ENIG_BAD_ARGUMENT;
    search->step_budget = steps ? steps : STEP_BUDGET;
    search->byte_budget = bytes ? bytes : BYTE_BUDGET;
    return ENIG_OK;
}

void enig_search_free(enig_search *search) {
    if (!search)
        return;
    forget_all(search);
    free(search->stack);
    free(search);
}
