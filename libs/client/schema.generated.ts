// Made by `npm run client`. Do not edit.
export interface paths {
    "/v1/resources/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a resource
         * @description Roles: admin, owner, desk, storefront, auditor.
         */
        get: operations["getResource"];
        /**
         * Create or replace a resource
         * @description Roles: admin, owner.
         */
        put: operations["defineResource"];
        post?: never;
        /**
         * Delete a resource, and cancel its holds and requests
         * @description Roles: admin, owner.
         */
        delete: operations["deleteResource"];
        options?: never;
        head?: never;
        /**
         * Change some fields of a resource
         * @description Roles: admin, owner.
         */
        patch: operations["patchResource"];
        trace?: never;
    };
    "/v1/resources": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List resources
         * @description Roles: admin, owner, desk, storefront, auditor.
         */
        get: operations["listResources"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/resources/{id}/availability": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * How much of a resource is free over a range
         * @description Roles: admin, owner, desk, storefront, auditor.
         */
        get: operations["getAvailability"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/resources/{id}/unlist": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Take a resource off sale to customers
         * @description Roles: admin, owner.
         */
        post: operations["unlistResource"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/resources/{id}/pause": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Stop all sales of a resource, and cancel its holds and requests
         * @description Roles: admin, owner.
         */
        post: operations["pauseResource"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/resources/{id}/activate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Put a resource back on sale
         * @description Roles: admin, owner.
         */
        post: operations["activateResource"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/resources/{id}/blocks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a resource's blocks
         * @description Roles: admin, owner, desk, auditor.
         */
        get: operations["listBlocks"];
        put?: never;
        /**
         * Take some or all of a resource for a time, with no booking
         * @description Roles: admin, owner, desk.
         */
        post: operations["placeBlock"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/resources/{id}/blocks/{blockId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Remove a block
         * @description Roles: admin, owner, desk.
         */
        delete: operations["removeBlock"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/offerings/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read an offering
         * @description Roles: admin, owner, desk, storefront, auditor.
         */
        get: operations["getOffering"];
        /**
         * Create or replace an offering
         * @description Roles: admin, owner.
         */
        put: operations["defineOffering"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Change some fields of an offering
         * @description Roles: admin, owner.
         */
        patch: operations["patchOffering"];
        trace?: never;
    };
    "/v1/offerings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List offerings
         * @description Roles: admin, owner, desk, storefront, auditor.
         */
        get: operations["listOfferings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/offerings/{id}/slots": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Every start on offer in a range
         * @description Roles: admin, owner, desk, storefront, auditor.
         */
        get: operations["findSlots"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/calendar": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * What is free each day, across offerings
         * @description Roles: admin, owner, desk, storefront, auditor.
         */
        get: operations["getCalendar"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/price-previews": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Work out prices that are not saved yet
         * @description Roles: admin, owner.
         */
        post: operations["previewPrices"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/pictures": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Upload a PNG or JPEG of up to 1 MiB and 2,048 pixels a side
         * @description Roles: admin, owner.
         */
        post: operations["uploadPicture"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/pictures/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A picture, for whoever knows its id
         * @description Needs no key.
         */
        get: operations["getPicture"];
        put?: never;
        post?: never;
        /**
         * Delete a picture that nothing shows
         * @description Roles: admin, owner.
         */
        delete: operations["deletePicture"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/promo-codes/{code}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a promo code
         * @description Roles: admin, auditor.
         */
        get: operations["getPromoCode"];
        /**
         * Create or replace a promo code
         * @description Roles: admin.
         */
        put: operations["definePromoCode"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Change a promo code, or switch it off
         * @description Roles: admin.
         */
        patch: operations["patchPromoCode"];
        trace?: never;
    };
    "/v1/promo-codes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List or search the promo codes
         * @description Roles: admin, auditor.
         */
        get: operations["listPromoCodes"];
        put?: never;
        /**
         * Make many single-use codes
         * @description Roles: admin.
         */
        post: operations["makePromoCodes"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/promo-codes/batches/{batchId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Switch all the codes of a batch off or on
         * @description Roles: admin.
         */
        patch: operations["switchBatch"];
        trace?: never;
    };
    "/v1/holds": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Hold an offering until a deadline
         * @description Roles: admin, owner, desk, storefront.
         */
        post: operations["placeHold"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/quotes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Price a hold without placing it
         * @description Roles: admin, owner, desk, storefront.
         */
        post: operations["quote"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/bookings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List bookings, by start or newest first
         * @description Roles: admin, owner, desk, storefront, auditor.
         */
        get: operations["listBookings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/bookings/counts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Count bookings by stage
         * @description Roles: admin, owner, desk, storefront, auditor.
         */
        get: operations["countBookings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/bookings/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a booking
         * @description Roles: admin, owner, desk, storefront, auditor.
         */
        get: operations["getBooking"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/bookings/{id}/confirm": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Confirm a hold
         * @description Roles: admin, owner, desk, storefront.
         */
        post: operations["confirmBooking"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/bookings/{id}/extend": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Give a hold more time
         * @description Roles: admin, owner, desk, storefront.
         */
        post: operations["extendBooking"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/bookings/{id}/move": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Move a booking to another time
         * @description Roles: admin, owner, desk, storefront.
         */
        post: operations["moveBooking"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/bookings/{id}/cancel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Cancel a booking, and refund what is due
         * @description Roles: admin, owner, desk, storefront.
         */
        post: operations["cancelBooking"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/bookings/{id}/submit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Ask the owner, where nothing is due up front
         * @description Roles: admin, owner, desk, storefront.
         */
        post: operations["submitBooking"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/bookings/{id}/approve": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Approve a request, and capture its payment
         * @description Roles: admin, owner, desk.
         */
        post: operations["approveBooking"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/bookings/{id}/decline": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Decline a request
         * @description Roles: admin, owner, desk.
         */
        post: operations["declineBooking"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/bookings/{id}/start": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Mark that service has begun
         * @description Roles: admin, owner, desk.
         */
        post: operations["startBooking"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/bookings/{id}/complete": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Complete a booking
         * @description Roles: admin, owner, desk.
         */
        post: operations["completeBooking"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/bookings/{id}/end-early": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * End a booking now, and free the rest of its time
         * @description Roles: admin, owner, desk.
         */
        post: operations["endEarly"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/bookings/{id}/no-show": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Mark that the customer did not come
         * @description Roles: admin, owner, desk.
         */
        post: operations["markNoShow"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/bookings/{id}/open": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Set or clear the fill target
         * @description Roles: admin, owner, desk, storefront.
         */
        post: operations["openBooking"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/bookings/{id}/join": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Add a participant
         * @description Roles: admin, owner, desk, storefront.
         */
        post: operations["joinBooking"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/bookings/{id}/leave": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Mark that a participant has left
         * @description Roles: admin, owner, desk, storefront.
         */
        post: operations["leaveBooking"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/bookings/{id}/add-ons": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Edit the add-ons of a booking that has begun
         * @description Roles: admin, owner, desk.
         */
        put: operations["editAddOns"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/bookings/{id}/answers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Answer some of its questions
         * @description Roles: admin, owner, desk, storefront.
         */
        patch: operations["answerQuestions"];
        trace?: never;
    };
    "/v1/bookings/{id}/metadata": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Change some of its metadata
         * @description Roles: admin, owner, desk, storefront.
         */
        patch: operations["editBookingMetadata"];
        trace?: never;
    };
    "/v1/bookings/{id}/reduce": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Cancel a part of a booking, and refund what is due
         * @description Roles: admin, owner, desk, storefront.
         */
        post: operations["reduceBooking"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/bookings/{id}/edit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Change a booking's quantity, guests, add-ons, note or customer
         * @description Roles: admin, owner, desk.
         */
        post: operations["editBooking"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/bookings/{id}/undo": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Undo the last start, no-show or completion
         * @description Roles: admin, owner, desk.
         */
        post: operations["undoStep"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/bookings/{id}/waive": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Waive what is still to pay, or a part of it
         * @description Roles: admin, owner.
         */
        post: operations["waiveBalance"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/out-of-step/bookings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the bookings, not yet over, that no longer fit the catalogue
         * @description Roles: admin, owner, desk, auditor.
         */
        get: operations["listOutOfStepBookings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/out-of-step/bookings/keep": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Keep bookings as they are, and take them off the list
         * @description Roles: admin, owner, desk.
         */
        post: operations["keepBookings"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/out-of-step/offerings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the offerings whose slots were saved under zone rules that have since changed
         * @description Roles: admin, owner, desk, auditor.
         */
        get: operations["listOutOfStepOfferings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/out-of-step/offerings/{id}/update-slots": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Put slots back at the times on the clock that were meant
         * @description Roles: admin, owner.
         */
        post: operations["updateSlots"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/out-of-step/offerings/{id}/keep-slots": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Keep slots at their instants, and take the offering off the list
         * @description Roles: admin, owner.
         */
        post: operations["keepSlots"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/bulk-actions/cancel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Close a time, and cancel, refund and tell everyone in it
         * @description Roles: admin, owner.
         */
        post: operations["cancelInBulk"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/bulk-actions/relocate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Close a time, and move its bookings to free resources of their groups
         * @description Roles: admin, owner.
         */
        post: operations["relocateInBulk"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/bulk-actions/reschedule": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Give a listed slot another start, with all its bookings
         * @description Roles: admin, owner.
         */
        post: operations["rescheduleSlot"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/bulk-actions/message": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Write to everyone who is booked in a range
         * @description Roles: admin, owner.
         */
        post: operations["writeInBulk"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/bulk-actions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List bulk actions, newest first
         * @description Roles: admin, owner, desk, auditor.
         */
        get: operations["listBulkActions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/bulk-actions/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * See how far a bulk action has got, and what it could not do
         * @description Roles: admin, owner, desk, auditor.
         */
        get: operations["getBulkAction"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/bulk-actions/{id}/retry": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Try the bookings that failed again
         * @description Roles: admin, owner.
         */
        post: operations["retryBulkAction"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/bulk-actions/{id}/dismiss": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Leave the bookings that failed as they are
         * @description Roles: admin, owner.
         */
        post: operations["dismissBulkAction"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/carts/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a cart
         * @description Roles: admin, owner, desk, storefront, auditor.
         */
        get: operations["getCart"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/carts/{id}/lines/{bookingId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Remove a line
         * @description Roles: admin, owner, desk, storefront.
         */
        delete: operations["removeLine"];
        options?: never;
        head?: never;
        /**
         * Change a line's quantity or tickets
         * @description Roles: admin, owner, desk, storefront.
         */
        patch: operations["changeLine"];
        trace?: never;
    };
    "/v1/carts/{id}/promo-code": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Put a promo code on a cart, in place of any that it has
         * @description Roles: admin, owner, desk, storefront.
         */
        put: operations["setPromoCode"];
        post?: never;
        /**
         * Take a cart's promo code off
         * @description Roles: admin, owner, desk, storefront.
         */
        delete: operations["removePromoCode"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/carts/{id}/abandon": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Abandon a checkout, which unlocks the cart
         * @description Roles: admin, owner, desk, storefront.
         */
        post: operations["abandonCheckout"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/series": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Hold every date of a recurring booking, in one cart
         * @description Roles: admin, owner, desk, storefront.
         */
        post: operations["placeSeries"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/series/quote": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Give the dates and prices of a series without holding it
         * @description Roles: admin, owner, desk, storefront.
         */
        post: operations["quoteSeries"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/series/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a series
         * @description Roles: admin, owner, desk, storefront, auditor.
         */
        get: operations["getSeries"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/series/{id}/confirm": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Confirm every date that is held
         * @description Roles: admin, owner, desk, storefront.
         */
        post: operations["confirmSeries"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/series/{id}/cash": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Record one payment in person of all that a series owes
         * @description Roles: admin, owner, desk.
         */
        post: operations["takeCashForSeries"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/series/{id}/move": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Move a date, and every later one by as much
         * @description Roles: admin, owner, desk, storefront.
         */
        post: operations["moveSeries"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/series/{id}/cancel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Cancel a date and every later one, and refund what is due
         * @description Roles: admin, owner, desk, storefront.
         */
        post: operations["cancelSeries"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/webhooks/stripe": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Stripe's signed events
         * @description Needs no key.
         */
        post: operations["receiveStripeEvent"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/payments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List payments, newest first
         * @description Roles: admin, auditor.
         */
        get: operations["listPayments"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/payments/totals": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Money received, refunded and lost to disputes, by day
         * @description Roles: admin, auditor.
         */
        get: operations["getTotals"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/payments/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a payment
         * @description Roles: admin, auditor.
         */
        get: operations["getPayment"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/payments/{id}/review": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Take a payment off the attention list, unless money is owed
         * @description Roles: admin.
         */
        post: operations["reviewPayment"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/payments/{id}/refunds/{refundId}/record": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Record that a due or failed refund was made by hand
         * @description Roles: admin.
         */
        post: operations["recordRefund"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/payments/{id}/refunds/{refundId}/retry": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Send a due or failed refund to Stripe
         * @description Roles: admin.
         */
        post: operations["retryRefund"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/carts/{id}/checkout": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Lock a cart and get its PaymentIntent, or confirm it if it is free
         * @description Roles: admin, owner, desk, storefront.
         */
        post: operations["checkOut"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/bookings/{id}/pay-balance": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Get a PaymentIntent for a booking's balance
         * @description Roles: admin, owner, desk, storefront.
         */
        post: operations["payBalance"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/bookings/{id}/pay-move": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Hold a dearer time and get a PaymentIntent for it, or move at once if nothing is due
         * @description Roles: admin, owner, desk, storefront.
         */
        post: operations["payForMove"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/bookings/{id}/cash": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Record a payment made in person
         * @description Roles: admin, owner, desk.
         */
        post: operations["takeCash"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/bookings/{id}/refund": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Give money back, and leave the booking as it is
         * @description Roles: admin, owner.
         */
        post: operations["refundBooking"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/bookings/{id}/tickets": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A booking's tickets, once it is confirmed
         * @description Roles: admin, owner, desk, storefront, auditor.
         */
        get: operations["listTickets"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/bookings/{id}/tickets.pdf": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A booking's tickets as a PDF, with a page for each
         * @description Roles: admin, owner, desk, storefront.
         */
        get: operations["getTicketsPdf"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/bookings/{id}/tickets/replace": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * End a booking's codes and guest links, and mail new ones
         * @description Roles: admin, owner, desk, storefront.
         */
        post: operations["replaceTickets"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/check-ins": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Let a ticket's holder in
         * @description Roles: admin, owner, desk, door.
         */
        post: operations["checkIn"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/check-ins/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Undo the check-in of the ticket with this id
         * @description Roles: admin, owner, desk, door.
         */
        delete: operations["undoCheckIn"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/check-ins/counts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * How many are in, for each offering and time that is running or starts within 24 hours
         * @description Roles: admin, owner, desk, door.
         */
        get: operations["countCheckIns"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/door-list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The bookings with tickets for now or the next 24 hours, without their codes
         * @description Roles: admin, owner, desk, door.
         */
        get: operations["getDoorList"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/waitlist": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List entries, oldest first
         * @description Roles: admin, owner, desk, storefront, auditor.
         */
        get: operations["listEntries"];
        put?: never;
        /**
         * Join the queue for a time that is full
         * @description Roles: admin, owner, desk, storefront.
         */
        post: operations["joinWaitlist"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/waitlist/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read an entry
         * @description Roles: admin, owner, desk, storefront, auditor.
         */
        get: operations["getEntry"];
        put?: never;
        post?: never;
        /**
         * Leave the queue, or decline an offer
         * @description Roles: admin, owner, desk, storefront.
         */
        delete: operations["leaveWaitlist"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/waitlist/{id}/accept": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Accept an offer. Where approval applies, this is the owner's
         * @description Roles: admin, owner, desk, storefront.
         */
        post: operations["acceptOffer"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/customers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List or search the customers who have details
         * @description Roles: admin, owner, desk, storefront, auditor.
         */
        get: operations["searchCustomers"];
        put?: never;
        /**
         * Find the customer with this name and email, or else make one
         * @description Roles: admin, owner, desk.
         */
        post: operations["addCustomer"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/customers/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a customer's details
         * @description Roles: admin, owner, desk, storefront, auditor.
         */
        get: operations["getCustomer"];
        /**
         * Create or replace a customer's details
         * @description Roles: admin, desk, storefront.
         */
        put: operations["saveCustomer"];
        post?: never;
        /**
         * Erase a person, for good
         * @description Roles: admin, storefront.
         */
        delete: operations["eraseCustomer"];
        options?: never;
        head?: never;
        /**
         * Change some of a customer's details
         * @description Roles: admin, desk, storefront.
         */
        patch: operations["patchCustomer"];
        trace?: never;
    };
    "/v1/customer-groups": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the groups that customers are in
         * @description Roles: admin, auditor.
         */
        get: operations["listGroups"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/guest/{token}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read the booking behind a guest link
         * @description Needs no key.
         */
        get: operations["getGuestBooking"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/guest/{token}/delivery": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read its delivery link, while that works
         * @description Needs no key.
         */
        get: operations["getGuestDelivery"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/guest/{token}/booking.ics": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get it as a calendar file
         * @description Needs no key.
         */
        get: operations["getGuestCalendar"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/guest/{token}/answers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read its questions and answers, while they can be changed
         * @description Needs no key.
         */
        get: operations["getGuestAnswers"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Answer some of its questions
         * @description Needs no key.
         */
        patch: operations["answerAsGuest"];
        trace?: never;
    };
    "/v1/guest/{token}/cancel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Cancel it, with a refund by its policy
         * @description Needs no key.
         */
        post: operations["cancelAsGuest"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/guest/{token}/waitlist-entry": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read the waitlist entry behind a guest link
         * @description Needs no key.
         */
        get: operations["getGuestEntry"];
        put?: never;
        post?: never;
        /**
         * Leave the waitlist
         * @description Needs no key.
         */
        delete: operations["leaveWaitlistAsGuest"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/guest/{token}/slots": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the starts that it could move to
         * @description Needs no key.
         */
        get: operations["findGuestSlots"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/guest/{token}/nights": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the nights that it could move to
         * @description Needs no key.
         */
        get: operations["findGuestNights"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/guest/{token}/move/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * See what a move costs or gives back
         * @description Needs no key.
         */
        post: operations["previewGuestMove"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/guest/{token}/move": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Move it, or hold the new time and get a PaymentIntent if that costs more
         * @description Needs no key.
         */
        post: operations["moveAsGuest"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/guest/{token}/reduce/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * See what returning a part of it gives back
         * @description Needs no key.
         */
        post: operations["previewGuestReduction"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/guest/{token}/reduce": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Return a part of it, such as one ticket
         * @description Needs no key.
         */
        post: operations["reduceAsGuest"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/guest/{token}/renew/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * See what staying on costs
         * @description Needs no key.
         */
        post: operations["previewGuestRenewal"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/guest/{token}/renew": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Book the time that follows it, and get a PaymentIntent if that costs something
         * @description Needs no key.
         */
        post: operations["renewAsGuest"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/guest/{token}/pay-balance": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Get a PaymentIntent for its balance
         * @description Needs no key.
         */
        post: operations["payBalanceAsGuest"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/guest/{token}/checkout": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Accept a waitlist offer, and get a PaymentIntent if it costs something
         * @description Needs no key.
         */
        post: operations["checkOutAsGuest"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/guest/{token}/payment/check": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Ask Stripe how one of its payments stands
         * @description Needs no key.
         */
        post: operations["checkGuestPayment"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/guest/{token}/payment/test-card": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * In a sandbox, try a test card on one of its payments
         * @description Needs no key.
         */
        post: operations["tryTestCardAsGuest"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/guest/{token}/payment/abandon": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Withdraw a payment, and give up the move or the renewal that waits for it
         * @description Needs no key.
         */
        post: operations["abandonGuestPayment"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/guest/{token}/tickets": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read its tickets, once it is confirmed
         * @description Needs no key.
         */
        get: operations["listGuestTickets"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/guest/{token}/tickets.pdf": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Download its tickets as a PDF
         * @description Needs no key.
         */
        get: operations["getGuestTicketsPdf"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/bookings/{id}/guest-link/resend": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Mail a new guest link, and end the earlier ones
         * @description Roles: admin, owner, desk, storefront.
         */
        post: operations["resendGuestLink"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/bookings/{id}/delivery": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a booking's delivery link
         * @description Roles: admin, owner, desk, auditor.
         */
        get: operations["getDelivery"];
        /**
         * Give a completed booking a delivery link
         * @description Roles: admin, owner, desk.
         */
        put: operations["setDelivery"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/bookings/{id}/delivery/send": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Send the delivery link, which closes the booking
         * @description Roles: admin, owner, desk.
         */
        post: operations["sendDelivery"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/public/site": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read the business, and how it takes payment
         * @description Needs no key.
         */
        get: operations["getSite"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/public/offerings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the published offerings
         * @description Needs no key.
         */
        get: operations["listPublicOfferings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/public/offerings/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a published offering
         * @description Needs no key.
         */
        get: operations["getPublicOffering"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/public/offerings/{id}/slots": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Find its starts and their prices
         * @description Needs no key.
         */
        get: operations["findPublicSlots"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/public/offerings/{id}/nights": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Find each night's room and price
         * @description Needs no key.
         */
        get: operations["findPublicNights"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/public/offerings/{id}/nearest": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Find the free starts nearest to one that has gone
         * @description Needs no key.
         */
        get: operations["findNearestSlots"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/public/quotes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Price a hold, and make none
         * @description Needs no key.
         */
        post: operations["quoteForVisitor"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/public/holds": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Hold, in a new cart or in the bearer's
         * @description Needs no key.
         */
        post: operations["holdForVisitor"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/public/cart": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read the bearer's cart
         * @description Needs no key.
         */
        get: operations["getOwnCart"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/public/cart/lines/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Remove a line
         * @description Needs no key.
         */
        delete: operations["removeOwnLine"];
        options?: never;
        head?: never;
        /**
         * Change a line's quantity, tickets or add-ons
         * @description Needs no key.
         */
        patch: operations["changeOwnLine"];
        trace?: never;
    };
    "/v1/public/cart/promo-code": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Put a promo code on the cart
         * @description Needs no key.
         */
        put: operations["setOwnCode"];
        post?: never;
        /**
         * Take its promo code off
         * @description Needs no key.
         */
        delete: operations["removeOwnCode"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/public/cart/sign-in": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Give the cart to the signed-in customer, at their prices
         * @description Needs no key.
         */
        post: operations["signCartIn"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/public/cart/checkout": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Say who is booking, and get a PaymentIntent if anything is due
         * @description Needs no key.
         */
        post: operations["checkOutVisitor"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/public/cart/abandon": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Give up the checkout, which unlocks the cart
         * @description Needs no key.
         */
        post: operations["abandonOwnCheckout"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/public/cart/refresh": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Ask Stripe how the payment stands
         * @description Needs no key.
         */
        post: operations["refreshOwnPayment"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/public/cart/test-payment": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * In a sandbox, pay with a test card
         * @description Needs no key.
         */
        post: operations["payWithTestCard"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/public/cart/tickets": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the tickets of its confirmed bookings
         * @description Needs no key.
         */
        get: operations["listOwnTickets"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/public/cart/lines/{id}/tickets.pdf": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Download a booking's tickets
         * @description Needs no key.
         */
        get: operations["getOwnTicketsPdf"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/public/cart/calendar.ics": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Download its confirmed bookings for a calendar
         * @description Needs no key.
         */
        get: operations["getOwnCalendar"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/public/sign-in-codes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Mail a code to an address
         * @description Needs no key.
         */
        post: operations["mailSignInCode"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/public/sign-ins": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Prove an address with its code
         * @description Needs no key.
         */
        post: operations["signVisitorIn"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/public/me": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read who is signed in
         * @description Needs no key.
         */
        get: operations["getMe"];
        put?: never;
        post?: never;
        /**
         * Sign out
         * @description Needs no key.
         */
        delete: operations["signVisitorOut"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/public/me/bookings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List their latest bookings
         * @description Needs no key.
         */
        get: operations["listMyBookings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/public/me/bookings/{id}/link": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Get the page on which one of them can be changed or cancelled
         * @description Needs no key.
         */
        post: operations["linkToMyBooking"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/public/waitlist": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Join a waitlist. It needs a Customer-Token
         * @description Needs no key.
         */
        post: operations["joinAsVisitor"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/messages": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List messages and what became of them, newest first
         * @description Roles: admin, owner, desk, auditor.
         */
        get: operations["listMessages"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/messages/{id}/resend": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Send a message again, to the address that its recipient has now
         * @description Roles: admin, owner, desk.
         */
        post: operations["resendMessage"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sandbox/inbox": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a sandbox's mail, newest first
         * @description Roles: admin.
         */
        get: operations["listInbox"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/contacts/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read the address of the staff or of an owner
         * @description Roles: admin, auditor.
         */
        get: operations["getContact"];
        /**
         * Set where mail goes for `staff` or for `owner:<ownerId>`
         * @description Roles: admin.
         */
        put: operations["saveContact"];
        post?: never;
        /**
         * Erase that address, for good
         * @description Roles: admin.
         */
        delete: operations["removeContact"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/mail-wordings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the messages that can be reworded
         * @description Roles: admin, auditor.
         */
        get: operations["listWordings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/mail-wordings/{kind}/{language}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a message's wording in one language
         * @description Roles: admin, auditor.
         */
        get: operations["getWording"];
        /**
         * Reword a message in one language
         * @description Roles: admin.
         */
        put: operations["rewordMail"];
        post?: never;
        /**
         * Go back to the default wording
         * @description Roles: admin.
         */
        delete: operations["resetWording"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/mail-wordings/{kind}/{language}/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Show a message with these words, for a made-up booking. Nothing is saved or sent
         * @description Roles: admin, auditor.
         */
        post: operations["previewMail"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/webhook-endpoints": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List webhook endpoints
         * @description Roles: admin, auditor.
         */
        get: operations["listWebhookEndpoints"];
        put?: never;
        /**
         * Register an address to send events to
         * @description Roles: admin.
         */
        post: operations["addWebhookEndpoint"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/webhook-endpoints/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Remove an endpoint, with its deliveries
         * @description Roles: admin.
         */
        delete: operations["removeWebhookEndpoint"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/webhook-endpoints/{id}/resume": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Switch an endpoint on again, and send it all that it has missed
         * @description Roles: admin.
         */
        post: operations["resumeWebhookEndpoint"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/webhook-endpoints/{id}/deliveries": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List an endpoint's deliveries, newest first
         * @description Roles: admin, auditor.
         */
        get: operations["listWebhookDeliveries"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/webhook-endpoints/{id}/deliveries/{deliveryId}/redeliver": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Send a message again, under the same id
         * @description Roles: admin.
         */
        post: operations["redeliverWebhook"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/resources/{id}/calendar-feed": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Whether a resource's calendar has an address
         * @description Roles: admin, owner, desk, auditor.
         */
        get: operations["getCalendarFeed"];
        put?: never;
        /**
         * Give a resource's calendar a secret address, in place of any other
         * @description Roles: admin, owner.
         */
        post: operations["issueCalendarFeed"];
        /**
         * Revoke the address of a resource's calendar
         * @description Roles: admin, owner.
         */
        delete: operations["revokeCalendarFeed"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/calendars/{id}/{token}/bookings.ics": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A resource's bookings, for a calendar app
         * @description Needs no key.
         */
        get: operations["getResourceCalendar"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/availability/live": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Availability as server-sent events: now, and whenever it changes
         * @description Roles: admin, owner, desk, storefront, auditor.
         */
        get: operations["streamAvailability"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/settings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read the business settings
         * @description Roles: admin, owner, desk, storefront, auditor.
         */
        get: operations["getSettings"];
        /**
         * Replace the business settings
         * @description Roles: admin.
         */
        put: operations["changeSettings"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Change some of the business settings
         * @description Roles: admin.
         */
        patch: operations["patchSettings"];
        trace?: never;
    };
    "/v1/api-keys": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List API keys
         * @description Roles: admin, auditor.
         */
        get: operations["listKeys"];
        put?: never;
        /**
         * Make an API key
         * @description Roles: admin.
         */
        post: operations["issueKey"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/api-keys/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Revoke an API key
         * @description Roles: admin.
         */
        delete: operations["revokeKey"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/roles": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the roles, and what each may do
         * @description Roles: admin, auditor.
         */
        get: operations["listRoles"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/session": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Who is signed in, or null
         * @description Needs no key.
         */
        get: operations["getSession"];
        put?: never;
        /**
         * Exchange a staff member's key for a cookie
         * @description Needs no key.
         */
        post: operations["signIn"];
        /**
         * Sign out
         * @description Needs no key.
         */
        delete: operations["signOut"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/session/options": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * What the sign-in page can offer
         * @description Needs no key.
         */
        get: operations["getSignInOptions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/session/password": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Sign in with an address and a password
         * @description Needs no key.
         */
        post: operations["signInWithPassword"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/password-links": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Mail a link for a new password, if the address has an account
         * @description Needs no key.
         */
        post: operations["requestPasswordLink"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/password-links/inspect": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Whose link this is
         * @description Needs no key.
         */
        post: operations["inspectPasswordLink"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/password-links/use": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Set a password with a link, and end all sessions
         * @description Needs no key.
         */
        post: operations["usePasswordLink"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/account": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Your account
         * @description Needs the cookie of a person who has signed in.
         */
        get: operations["getAccount"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/account/password": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Change your password, and end your other sessions
         * @description Needs the cookie of a person who has signed in.
         */
        post: operations["changePassword"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/account/authenticator": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Begin to add an authenticator
         * @description Needs the cookie of a person who has signed in.
         */
        post: operations["beginAuthenticator"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/account/authenticator/confirm": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Switch it on with its first code, and end your other sessions
         * @description Needs the cookie of a person who has signed in.
         */
        post: operations["confirmAuthenticator"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/account/authenticator/remove": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Remove your authenticator, and end your other sessions
         * @description Needs the cookie of a person who has signed in.
         */
        post: operations["removeAuthenticator"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/account/recovery-codes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Replace your recovery codes
         * @description Needs the cookie of a person who has signed in.
         */
        post: operations["replaceRecoveryCodes"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/account/sessions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List where you are signed in
         * @description Needs the cookie of a person who has signed in.
         */
        get: operations["listOwnSessions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/account/sessions/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * End one of your sessions
         * @description Needs the cookie of a person who has signed in.
         */
        delete: operations["endOwnSession"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/staff": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the staff, past and present
         * @description Roles: admin, auditor.
         */
        get: operations["listStaff"];
        put?: never;
        /**
         * Invite someone to the staff
         * @description Roles: admin.
         */
        post: operations["inviteStaff"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/staff/{id}/details": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Change someone's name or address
         * @description Roles: admin.
         */
        put: operations["changeStaffDetails"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/staff/{id}/role": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Change someone's role
         * @description Roles: admin.
         */
        put: operations["changeStaffRole"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/staff/{id}/link": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Give someone a new link to set a password, and end their earlier links
         * @description Roles: admin.
         */
        post: operations["replaceStaffLink"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/staff/{id}/authenticator": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Remove an authenticator that someone has lost
         * @description Roles: admin.
         */
        delete: operations["resetStaffAuthenticator"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/staff/{id}/sessions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List where someone is signed in
         * @description Roles: admin, auditor.
         */
        get: operations["listStaffSessions"];
        put?: never;
        post?: never;
        /**
         * Sign someone out everywhere
         * @description Roles: admin.
         */
        delete: operations["signOutStaff"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/staff/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Remove someone from the staff. History goes on naming them
         * @description Roles: admin.
         */
        delete: operations["removeStaff"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/staff/{id}/erase": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Remove someone from the staff, and erase their name and address
         * @description Roles: admin.
         */
        post: operations["eraseStaff"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/staff-policy": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Whether staff must use an authenticator
         * @description Roles: admin, auditor.
         */
        get: operations["getStaffPolicy"];
        /**
         * Say whether staff must use an authenticator
         * @description Roles: admin.
         */
        put: operations["changeStaffPolicy"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/overview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Holds, occupancy and revenue, by day
         * @description Roles: admin, owner, desk, auditor.
         */
        get: operations["getOverview"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/status": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * How far behind the read models and jobs are
         * @description Roles: admin, auditor.
         */
        get: operations["getStatus"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/public/time-zone": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A zone's clock changes, for a browser whose own rules may be out of date
         * @description Needs no key.
         */
        get: operations["getTimeZone"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/audit/events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Search the log. A filtered page may be short: go on until `next` is null
         * @description Roles: admin, auditor.
         */
        get: operations["listEvents"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/bookings/{id}/history": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * All that touched a booking: who, when and why
         * @description Roles: admin, owner, desk, auditor.
         */
        get: operations["getBookingHistory"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/resources/{id}/claims": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The claims that fill a resource, or that filled it at an earlier instant
         * @description Roles: admin, owner, desk, auditor.
         */
        get: operations["listClaims"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/names": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The names of resources and offerings, deleted and archived ones too
         * @description Roles: admin, owner, desk, auditor.
         */
        get: operations["getNames"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/exports/bookings.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Bookings for a spreadsheet, in order of start
         * @description Roles: admin, owner, desk, auditor.
         */
        get: operations["exportBookings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/exports/booking-lines.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The lines of bookings' prices for a spreadsheet
         * @description Roles: admin, owner, desk, auditor.
         */
        get: operations["exportBookingLines"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/exports/promo-codes.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Promo codes and their uses for a spreadsheet
         * @description Roles: admin, auditor.
         */
        get: operations["exportPromoCodes"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/exports/payments.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Payments for a spreadsheet, newest first
         * @description Roles: admin, auditor.
         */
        get: operations["exportPayments"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/customers/{id}/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * All that is held on a person, readable
         * @description Roles: admin, storefront, auditor.
         */
        get: operations["exportCustomer"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/health/live": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Whether the process is running
         * @description Needs no key.
         */
        get: operations["live"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/health/ready": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Whether the log answers and the read models keep up
         * @description Needs no key.
         */
        get: operations["ready"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/metrics": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * This node's metrics, for Prometheus
         * @description Roles: admin, auditor, metrics.
         */
        get: operations["metrics"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sandbox/clock": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read the test clock
         * @description Roles: admin, owner, desk, storefront, auditor.
         */
        get: operations["getClock"];
        put?: never;
        /**
         * Move the clock forward, and wait for the work that falls due
         * @description Roles: admin.
         */
        post: operations["advanceClock"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sandbox/payment-intents/{id}/pay": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Pay an intent, as the customer's browser would
         * @description Roles: admin, owner, desk, storefront.
         */
        post: operations["payIntent"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sandbox/payment-intents/{id}/settle": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Give the bank's answer to an intent that waits for one
         * @description Roles: admin, owner, desk, storefront.
         */
        post: operations["settleIntent"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sandbox/payment-intents/{id}/dispute": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Dispute a payment, or move its dispute on
         * @description Roles: admin, owner, desk, storefront.
         */
        post: operations["disputeIntent"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        Problem: {
            type: string;
            title: string;
            status: number;
            /**
             * @description Stable. Branch on this. A later release may add more.
             * @enum {string}
             */
            code: "invalid_request" | "unauthorized" | "forbidden" | "not_found" | "already_exists" | "precondition_failed" | "idempotency_key_reused" | "slot_taken" | "not_offered" | "customer_limit_reached" | "capacity_in_use" | "resource_committed" | "hold_expired" | "extension_limit_reached" | "invalid_transition" | "not_started" | "already_started" | "already_checked_in" | "ticket_void" | "too_late_to_change" | "not_returnable" | "offer_is_fixed" | "already_joined" | "booking_full" | "below_head_count" | "promo_code_refused" | "cart_full" | "cart_mismatch" | "checkout_in_progress" | "payment_required" | "balance_due" | "cart_locked" | "payment_in_flight" | "nothing_due" | "not_chargeable" | "online_payment_off" | "guest_links_off" | "no_address" | "refund_too_large" | "payment_disputed" | "amount_changed" | "total_below_collected" | "approval_required" | "terms_not_accepted" | "answers_required" | "not_full" | "no_occupant" | "already_waiting" | "waitlist_full" | "sign_in_required" | "wrong_code" | "mail_off" | "visitor_limit_reached" | "cart_closed" | "too_many_endpoints" | "too_many_blocks" | "too_many_pictures" | "picture_in_use" | "last_admin_key" | "last_admin" | "address_in_use" | "too_many_staff" | "code_required" | "authenticator_required" | "bad_signature" | "request_timeout" | "body_too_large" | "unsupported_media_type" | "too_many_requests" | "headers_too_large" | "internal_error" | "overloaded" | "unavailable" | "read_model_behind" | "outcome_unknown" | "stripe_refused" | "stripe_unavailable";
            /** @description For people. */
            detail: string;
            /** @description The fields at fault. */
            errors?: {
                field: string;
                message: string;
            }[];
            /** @description The resource that is short, closed or in use. */
            resourceId?: string;
            /** @description Its name. */
            resourceName?: string;
            /** @description The offering that the refusal is about. */
            offeringId?: string;
            /** @description Its name. */
            offeringName?: string;
            /**
             * Format: date-time
             * @description The start of the time that the refusal is about.
             */
            startsAt?: string;
            /**
             * Format: date-time
             * @description Its end.
             */
            endsAt?: string;
            /** @description The zone in which to show the instants. */
            timeZone?: string;
            /**
             * Format: date-time
             * @description With `slot_taken`: when the holds in the way will have lapsed.
             */
            retryAt?: string;
            /** @description With `slot_taken`: the quantity that was asked for. */
            requested?: number;
            /** @description The limit that was reached, such as the most that one customer may have. */
            limit?: number;
            /** @description With `capacity_in_use`: how much is taken. */
            claimed?: number;
            /** @description With `capacity_in_use`: the capacity that would be too small. */
            capacity?: number;
            /**
             * @description With `resource_committed`.
             * @enum {string}
             */
            blockedBy?: "confirmed_booking" | "payment_in_flight";
            /** @description The booking that the refusal is about. */
            bookingId?: string;
            /** @description With `slot_taken` for a block: the first 100 bookings in its way. */
            bookingIds?: string[];
            /** @description And the blocks. */
            blockIds?: string[];
            /**
             * @description Its `effectiveStatus`.
             * @enum {string}
             */
            bookingStatus?: "held" | "pending_approval" | "confirmed" | "in_service" | "completed" | "no_show" | "expired" | "cancelled";
            /** @description What this caller can do with it instead. */
            actions?: string[];
            /** @description With `answers_required`: the ids of the questions. */
            unanswered?: string[];
            /** @description With `booking_full` or `below_head_count`: how many have joined. */
            headCount?: number;
            /** @description With `total_below_collected`: what has been paid. */
            collected?: components["schemas"]["Money"];
            /** @description With `not_offered`: the ticket type or add-on that is no longer sold. */
            itemId?: string;
            /** @description Its name. */
            itemName?: string;
            /** @description The status of the waitlist entry that the refusal is about. */
            entryStatus?: string;
            /** @description The status of the refund that the refusal is about. */
            refundStatus?: string;
            /** @description For a series: every date that cannot be booked. */
            unavailable?: components["schemas"]["UnavailableDate"][];
            /** @description With `payment_required` or `balance_due`: what must be paid. */
            due?: components["schemas"]["Money"];
            /** @description With an unknown `ownerId`: those that it may have meant. */
            ownerIds?: string[];
            /** @description With `promo_code_refused`, `visitor_limit_reached` or a token of the site: which kind it is. */
            reason?: string;
            /** @description With `checkout_in_progress`: the cart that has live holds. */
            cartId?: string;
            /** @description With `already_waiting`: the customer's entry. */
            entryId?: string;
            /** @description The ticket that was scanned. */
            ticketId?: string;
            /**
             * Format: date-time
             * @description With `already_checked_in`: when the first scan was made.
             */
            checkedInAt?: string;
            /** @description And by whom. */
            checkedInBy?: string;
            /**
             * @description With `ticket_void`.
             * @enum {string}
             */
            voidReason?: "cancelled" | "no_show" | "over" | "withdrawn";
            /**
             * Format: date-time
             * @description With `not_started` for a ticket: from when it admits.
             */
            doorsOpenAt?: string;
            /** @description With `terms_not_accepted`: what must be accepted. */
            terms?: string;
        } & {
            [key: string]: unknown;
        };
        Money: {
            amount: number;
            currency: string;
        };
        UnavailableDate: {
            /** Format: date-time */
            startsAt: string;
            /** Format: date-time */
            endsAt: string;
            /** @enum {string} */
            code: "invalid_request" | "unauthorized" | "forbidden" | "not_found" | "already_exists" | "precondition_failed" | "idempotency_key_reused" | "slot_taken" | "not_offered" | "customer_limit_reached" | "capacity_in_use" | "resource_committed" | "hold_expired" | "extension_limit_reached" | "invalid_transition" | "not_started" | "already_started" | "already_checked_in" | "ticket_void" | "too_late_to_change" | "not_returnable" | "offer_is_fixed" | "already_joined" | "booking_full" | "below_head_count" | "promo_code_refused" | "cart_full" | "cart_mismatch" | "checkout_in_progress" | "payment_required" | "balance_due" | "cart_locked" | "payment_in_flight" | "nothing_due" | "not_chargeable" | "online_payment_off" | "guest_links_off" | "no_address" | "refund_too_large" | "payment_disputed" | "amount_changed" | "total_below_collected" | "approval_required" | "terms_not_accepted" | "answers_required" | "not_full" | "no_occupant" | "already_waiting" | "waitlist_full" | "sign_in_required" | "wrong_code" | "mail_off" | "visitor_limit_reached" | "cart_closed" | "too_many_endpoints" | "too_many_blocks" | "too_many_pictures" | "picture_in_use" | "last_admin_key" | "last_admin" | "address_in_use" | "too_many_staff" | "code_required" | "authenticator_required";
            detail: string;
        };
        Block: {
            id: string;
            resourceId: string;
            /** Format: date-time */
            startsAt: string;
            /** Format: date-time */
            endsAt: string;
            quantity: number;
            /** @description It takes all of the resource. */
            whole: boolean;
            reason: string | null;
        };
        PromoCode: {
            code: string;
            percentOff?: number;
            amountOff?: {
                amount: number;
                currency: string;
            };
            minTotal?: {
                amount: number;
                currency: string;
            };
            maxQuantity?: number;
            /** Format: date-time */
            startsFrom?: string;
            /** Format: date-time */
            startsBefore?: string;
            name?: string;
            /** @description Shared by codes that were made together. */
            batchId?: string;
            maxUses?: number;
            maxUsesPerCustomer?: number;
            offeringIds?: string[];
            /** Format: date-time */
            validFrom?: string;
            /** Format: date-time */
            validUntil?: string;
            active: boolean;
            /** @description In carts. Both count towards `maxUses`. */
            uses: {
                confirmed: number;
                held: number;
            };
        };
        Booking: {
            id: string;
            /** @description For people to read out. Unique. */
            reference: string;
            cartId: string;
            /** @description Present if it is one date of a series. */
            seriesId?: string;
            offeringId: string;
            customerId: string;
            resourceIds: string[];
            /** @description By id: how many deleted resources had it before the one that is booked. Absent: none. */
            resourceGenerations?: {
                [key: string]: number;
            };
            /**
             * Format: date-time
             * @description Null for stock.
             */
            startsAt: string | null;
            /** Format: date-time */
            endsAt: string | null;
            /** Format: date */
            checkIn?: string;
            /** Format: date */
            checkOut?: string;
            timeZone: string;
            /**
             * Format: date-time
             * @description The start before its first move.
             */
            originalStartsAt: string | null;
            /** @description The rules that staff passed over to place it here. */
            overridden?: ("hours" | "customer_limit" | "sales_window" | "length" | "grid" | "horizon" | "notice")[];
            /** @description Where it goes if the payment that `pay-move` asked for comes before `expiresAt`. */
            heldMove?: {
                /** Format: date-time */
                startsAt: string;
                /** Format: date-time */
                endsAt: string;
                resourceIds: string[];
                /** Format: date-time */
                expiresAt: string;
            };
            quantity: number;
            /** @description Present if its offering has ticket types. */
            tickets?: {
                type: string;
                name: string;
                quantity: number;
            }[];
            guests?: number;
            /**
             * @description As stored.
             * @enum {string}
             */
            status: "held" | "pending_approval" | "confirmed" | "in_service" | "completed" | "no_show" | "expired" | "cancelled";
            /**
             * @description `expired` from the deadline on, swept or not.
             * @enum {string}
             */
            effectiveStatus: "held" | "pending_approval" | "confirmed" | "in_service" | "completed" | "no_show" | "expired" | "cancelled";
            /**
             * @description The status with the clock folded in.
             * @enum {string}
             */
            stage: "awaiting_payment" | "awaiting_approval" | "confirmed" | "in_progress" | "needs_review" | "completed" | "closed" | "no_show" | "expired" | "cancelled";
            /** @description What this caller can do with it now. */
            actions: ("confirm" | "submit" | "approve" | "decline" | "extend" | "move" | "open" | "join" | "leave" | "start" | "complete" | "end-early" | "no-show" | "cancel" | "pay-balance" | "cash" | "refund" | "add-ons" | "reduce" | "edit" | "undo" | "waive")[];
            /** @description Actions that would apply to it, each with the refusal that it would get. */
            blocked: {
                /** @enum {string} */
                action: "confirm" | "submit" | "approve" | "decline" | "extend" | "move" | "open" | "join" | "leave" | "start" | "complete" | "end-early" | "no-show" | "cancel" | "pay-balance" | "cash" | "refund" | "add-ons" | "reduce" | "edit" | "undo" | "waive";
                /** @enum {string} */
                code: "invalid_request" | "unauthorized" | "forbidden" | "not_found" | "already_exists" | "precondition_failed" | "idempotency_key_reused" | "slot_taken" | "not_offered" | "customer_limit_reached" | "capacity_in_use" | "resource_committed" | "hold_expired" | "extension_limit_reached" | "invalid_transition" | "not_started" | "already_started" | "already_checked_in" | "ticket_void" | "too_late_to_change" | "not_returnable" | "offer_is_fixed" | "already_joined" | "booking_full" | "below_head_count" | "promo_code_refused" | "cart_full" | "cart_mismatch" | "checkout_in_progress" | "payment_required" | "balance_due" | "cart_locked" | "payment_in_flight" | "nothing_due" | "not_chargeable" | "online_payment_off" | "guest_links_off" | "no_address" | "refund_too_large" | "payment_disputed" | "amount_changed" | "total_below_collected" | "approval_required" | "terms_not_accepted" | "answers_required" | "not_full" | "no_occupant" | "already_waiting" | "waitlist_full" | "sign_in_required" | "wrong_code" | "mail_off" | "visitor_limit_reached" | "cart_closed" | "too_many_endpoints" | "too_many_blocks" | "too_many_pictures" | "picture_in_use" | "last_admin_key" | "last_admin" | "address_in_use" | "too_many_staff" | "code_required" | "authenticator_required";
            }[];
            /** Format: date-time */
            placedAt: string;
            /** Format: date-time */
            expiresAt: string | null;
            /** @description With add-ons and tax. Null when free. */
            total: components["schemas"]["Money"] | null;
            /** @description The part of the total that is tax. Null when free. */
            tax: components["schemas"]["Money"] | null;
            lines: components["schemas"]["Line"][];
            /** @description The total, divided by tax rate. What bears no tax is at 0%. */
            taxes: components["schemas"]["TaxTotal"][];
            promoCode?: string;
            /** @description For staff: why another total was agreed. */
            agreedReason?: string | null;
            /** @description All that arrived, before refunds. Null when free. */
            paid: components["schemas"]["Money"] | null;
            /** @description What has gone back. Null when free. */
            refunded: components["schemas"]["Money"] | null;
            /** @description What is owed back, and has not yet gone. Null when free. */
            refunding: components["schemas"]["Money"] | null;
            /** @description What was paid, less what has gone or is owed back. Null when free. */
            netPaid: components["schemas"]["Money"] | null;
            /** @description The most that staff can refund now. Null when free. */
            refundable: components["schemas"]["Money"] | null;
            /** @description In a dispute that is still open. Absent if it was never disputed. */
            disputed?: components["schemas"]["Money"];
            /** @description Gone back through lost disputes. Absent if it was never disputed. */
            lost?: components["schemas"]["Money"];
            /** @description The part of `refunding` that waits for the outcome of a dispute. */
            refundWaiting?: components["schemas"]["Money"];
            /**
             * @description A bank is working on a payment, which can take days.
             * @enum {boolean}
             */
            paymentProcessing?: true;
            /** @description What is still to pay. Null when free. */
            balance: components["schemas"]["Money"] | null;
            /** @description What must be paid before it is confirmed. Null when free. */
            dueUpFront: components["schemas"]["Money"] | null;
            addOns: {
                id: string;
                name: string;
                quantity: number;
                amount: number;
            }[];
            fillTarget: number | null;
            participants: {
                customerId: string;
                share: number | null;
                /** Format: date-time */
                joinedAt: string;
                /** Format: date-time */
                leftAt: string | null;
            }[];
            note: string | null;
            /** @description As they were asked. Absent if there are none. */
            questions?: {
                id: string;
                label: string;
                /** @enum {string} */
                type: "text" | "choice" | "number" | "date" | "consent";
                choices?: string[];
                required?: boolean;
                /** @enum {string} */
                per?: "booking" | "ticket";
                nameOnTicket?: boolean;
            }[];
            /** @description By question id. Null: not answered, or erased. */
            answers?: {
                [key: string]: ((string | number | boolean) | null) | ((string | number | boolean) | null)[];
            };
            /** @description The ids of required questions that lack an answer. */
            unanswered?: string[];
            /**
             * Format: date-time
             * @description When its answers were last changed, if they have been.
             */
            answeredAt?: string;
            metadata?: {
                [key: string]: string;
            };
            cancellation: {
                /** @enum {string} */
                by: "customer" | "admin" | "owner" | "system";
                /** @enum {string} */
                cause: "requested" | "declined" | "resource_withdrawn" | "payment_failed";
                reason: string | null;
                /** Format: date-time */
                at: string;
            } | null;
            /** @description The waitlist entry to which it was offered. */
            entryId?: string;
            /** @enum {boolean} */
            hasDelivery?: true;
            /** @description True once it has tickets to be scanned at the door. */
            hasTickets?: boolean;
            approval?: {
                terms: string | null;
                termsAccepted: boolean;
                /** Format: date-time */
                approvedAt: string | null;
            };
        };
        Line: {
            description: string;
            /** @description In minor units. The lines sum to the total. */
            amount: number;
            /** @enum {string} */
            kind: "rate" | "add_on" | "discount" | "adjustment" | "fee" | "tax";
            /** @description The ticket type, the add-on or the promo code. */
            id?: string;
            /** @description The name of the rule that priced it. */
            rate?: string;
            quantity?: number;
            /** @description For one, and for one hour or night where it is priced so. */
            unitAmount?: number;
            nights?: number;
            minutes?: number;
            taxPercent?: number;
        };
        TaxTotal: {
            percent: number;
            net: number;
            tax: number;
        };
        Quote: {
            /** @description With add-ons and tax. Null when free. */
            total: components["schemas"]["Money"] | null;
            /** @description The part of the total that is tax. Null when free. */
            tax: components["schemas"]["Money"] | null;
            lines: components["schemas"]["Line"][];
            /** @description The total, divided by tax rate. What bears no tax is at 0%. */
            taxes: components["schemas"]["TaxTotal"][];
            dueUpFront: components["schemas"]["Money"] | null;
            /** Format: date-time */
            startsAt: string | null;
            /** Format: date-time */
            endsAt: string | null;
            /** @description What a hold would take just now. */
            resourceIds: string[];
            /** @description The rules that `override` would pass over. */
            overridden?: ("hours" | "customer_limit" | "sales_window" | "length" | "grid" | "horizon" | "notice")[];
        };
        BulkAction: {
            /** @description In a preview it names nothing. */
            id: string;
            /** @enum {string} */
            kind: "cancel" | "relocate" | "reschedule" | "message";
            /** @enum {string} */
            status: "running" | "finished";
            /** @description It is running, or has problems that nobody has dismissed. */
            needsAttention: boolean;
            resourceIds?: string[];
            offeringId?: string;
            /** Format: date-time */
            startsAt: string;
            /** Format: date-time */
            endsAt?: string;
            /** Format: date-time */
            newStartsAt?: string;
            timeZone: string;
            reason?: string;
            subject?: string;
            text?: string;
            /** @description As the log names them. */
            requestedBy: string;
            /** Format: date-time */
            requestedAt: string;
            /** Format: date-time */
            finishedAt: string | null;
            /** @description Its bookings. Null until they have been looked up. */
            total: number | null;
            done: number;
            /** @description No longer concerned when their turn came, or their customer is erased. */
            skipped: number;
            failed: number;
            /** @description What it has promised back, in each currency. */
            refunds: components["schemas"]["Money"][];
            /** @description Why each one failed. A list of actions gives the first 10. */
            problems: {
                bookingId: string;
                reference: string;
                code: string;
                message: string;
            }[];
            preview?: {
                customers: number;
                /** @description Waitlist entries that would end. */
                waiting: number;
                /** @description The first 1000. */
                bookings: {
                    bookingId: string;
                    reference: string;
                    customerId: string;
                    /** Format: date-time */
                    startsAt: string;
                    /** Format: date-time */
                    endsAt: string;
                    quantity: number;
                    /** @description Like its times, as they would be afterwards. */
                    resourceIds: string[];
                    /** @enum {string} */
                    result: "cancelled" | "ended_early" | "moved" | "written_to" | "skipped" | "failed";
                    refund: components["schemas"]["Money"] | null;
                }[];
            };
        };
        Cart: {
            id: string;
            customerId: string;
            /** @description Whether a checkout is under way. */
            locked: boolean;
            /**
             * Format: date-time
             * @description The first deadline among its live holds.
             */
            expiresAt: string | null;
            promoCode: string | null;
            /** @description Of its live holds. */
            total: components["schemas"]["Money"] | null;
            tax: components["schemas"]["Money"] | null;
            /** @description The total, divided by tax rate. What bears no tax is at 0%. */
            taxes: components["schemas"]["TaxTotal"][];
            /** @description What checkout would ask for. */
            due: components["schemas"]["Money"] | null;
            /** @description Every line that it has had. */
            bookings: components["schemas"]["Booking"][];
        };
        SeriesQuote: {
            /** @description Of the dates that are neither cancelled nor expired. Null when free. */
            total: components["schemas"]["Money"] | null;
            /** @description What must be paid before its holds are confirmed. */
            dueUpFront: components["schemas"]["Money"] | null;
            /** @description What is still to pay. */
            balance: components["schemas"]["Money"] | null;
            timeZone: string;
            dates: components["schemas"]["Quote"][];
            skipped: components["schemas"]["UnavailableDate"][];
        };
        Series: {
            id: string;
            cartId: string;
            /** @description Of the dates that are neither cancelled nor expired. Null when free. */
            total: components["schemas"]["Money"] | null;
            /** @description What must be paid before its holds are confirmed. */
            dueUpFront: components["schemas"]["Money"] | null;
            /** @description What is still to pay. */
            balance: components["schemas"]["Money"] | null;
            /** @description Every date that it has had, in order of start. */
            bookings: components["schemas"]["Booking"][];
        };
        Payment: {
            id: string;
            cartId: string;
            /** @enum {string} */
            method: "stripe" | "cash";
            /** @enum {string|null} */
            purpose: "checkout" | "balance" | "scheduled" | "move" | null;
            /** @enum {string} */
            status: "requested" | "open" | "authorised" | "received" | "voided";
            amount: components["schemas"]["Money"];
            refunded: components["schemas"]["Money"];
            /** @description In a dispute that is still open. */
            disputed: components["schemas"]["Money"];
            /** @description Gone back through lost disputes. */
            lost: components["schemas"]["Money"];
            /** @description Whether a bank is working on it, which can take days. */
            processing: boolean;
            /** @description Why the bank said no to a debit or a scheduled charge. */
            decline: string | null;
            /** @description With `charge_refused`: Stripe's reason. */
            refusal: {
                code: string;
                message: string;
            } | null;
            shares: {
                bookingId: string;
                amount: number;
                /** @description The booking's. */
                reference: string;
            }[];
            paymentIntentId: string | null;
            reference: string | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            receivedAt: string | null;
            /**
             * @description Why it paid for nothing, and goes back.
             * @enum {string|null}
             */
            unapplied: "wrong_amount" | "duplicate" | "too_late" | "booking_changed" | "internal_error" | "unknown_payment" | null;
            /** @description Why staff should look at it. */
            attention: ("refund_due" | "refund_failed" | "wrong_amount" | "duplicate" | "too_late" | "booking_changed" | "internal_error" | "unknown_payment" | "refunded_in_stripe" | "dispute" | "charge_refused")[];
            refunds: {
                id: string;
                /** @enum {string} */
                status: "refund_due" | "requested" | "pending" | "succeeded" | "failed" | "replaced" | "awaiting_dispute" | "charged_back";
                amount: components["schemas"]["Money"];
                readonly shares: {
                    bookingId: string;
                    amount: number;
                }[];
                /** @enum {string} */
                cause: "cancelled" | "unapplied" | "repriced" | "ended_early" | "by_staff" | "in_stripe";
                /** Format: date-time */
                requestedAt: string;
                stripeRefundId: string | null;
                reference: string | null;
                failure: string | null;
            }[];
            disputes: {
                id: string;
                amount: components["schemas"]["Money"];
                status: string;
                reason: string;
                /**
                 * Format: date-time
                 * @description When Stripe must have the evidence.
                 */
                respondBy: string | null;
            }[];
        };
        PaymentAsk: {
            /** @description Null when nothing is due. */
            paymentIntentId: string | null;
            /** @description For the customer's browser. Never log or store it. */
            clientSecret: string | null;
            /** @description Null when the cart has no currency. */
            due: components["schemas"]["Money"] | null;
        };
        Ticket: {
            id: string;
            /** @description The name of its ticket type. */
            type: string | null;
            /** @description The name on it. Null: not asked, not given, or erased. */
            attendee: string | null;
            /**
             * @description Why it admits nobody, whatever the time.
             * @enum {string|null}
             */
            voidReason: "cancelled" | "no_show" | "over" | "withdrawn" | null;
            /** Format: date-time */
            checkedInAt: string | null;
            /** @description The name of whoever scanned it. Only staff are told. */
            checkedInBy: string | null;
            /** @description When a door with no network let someone in on it, who would have been refused. */
            wrongEntries: {
                /** Format: date-time */
                at: string;
                by: string | null;
                /** @enum {string} */
                reason: "already_checked_in" | "ticket_void" | "not_started";
            }[];
            /** @description Secret. Null for a role that cannot sell, such as an auditor. */
            code: string | null;
        };
        CheckIn: {
            id: string;
            /** @description The name of its ticket type. */
            type: string | null;
            /** @description The name on it. Null: not asked, not given, or erased. */
            attendee: string | null;
            /**
             * @description Why it admits nobody, whatever the time.
             * @enum {string|null}
             */
            voidReason: "cancelled" | "no_show" | "over" | "withdrawn" | null;
            /** Format: date-time */
            checkedInAt: string | null;
            bookingId: string;
            reference: string;
            offeringId: string;
            offeringName: string;
            /** @description What is still to pay for the booking. */
            due: components["schemas"]["Money"] | null;
        };
        DoorCount: {
            offeringId: string;
            offeringName: string;
            timeZone: string;
            /** Format: date-time */
            startsAt: string | null;
            /** Format: date-time */
            endsAt: string | null;
            /** @description Those that are used, or can be. */
            tickets: number;
            checkedIn: number;
            wrongEntries: number;
        };
        DoorBooking: {
            id: string;
            reference: string;
            offeringId: string;
            offeringName: string;
            /** @description What is still to pay for the booking. */
            due: components["schemas"]["Money"] | null;
            timeZone: string;
            /** Format: date-time */
            startsAt: string | null;
            /** Format: date-time */
            endsAt: string | null;
            /** Format: date-time */
            doorsOpenAt: string | null;
            customerName: string | null;
            tickets: {
                id: string;
                /** @description The name of its ticket type. */
                type: string | null;
                /** @description The name on it. Null: not asked, not given, or erased. */
                attendee: string | null;
                /**
                 * @description Why it admits nobody, whatever the time.
                 * @enum {string|null}
                 */
                voidReason: "cancelled" | "no_show" | "over" | "withdrawn" | null;
                /** Format: date-time */
                checkedInAt: string | null;
                /** @description The name of whoever scanned it. Only staff are told. */
                checkedInBy: string | null;
                /** @description When a door with no network let someone in on it, who would have been refused. */
                wrongEntries: {
                    /** Format: date-time */
                    at: string;
                    by: string | null;
                    /** @enum {string} */
                    reason: "already_checked_in" | "ticket_void" | "not_started";
                }[];
                /** @description One is the first 32 hex digits of the SHA-256 of its code. */
                digests: string[];
            }[];
        };
        WaitlistEntry: {
            id: string;
            /** @enum {string} */
            status: "waiting" | "renewal_offered" | "offered" | "promoted" | "voided" | "expired";
            /** @description The offered hold, once there is one. */
            bookingId: string | null;
            offeringId: string;
            customerId: string;
            /** Format: date-time */
            startsAt: string | null;
            /** Format: date-time */
            endsAt: string | null;
            quantity: number;
            /** @description Present if its offering has ticket types. */
            tickets?: {
                type: string;
                name: string;
                quantity: number;
            }[];
            guests?: number;
            /** Format: date-time */
            joinedAt: string;
            /** Format: date-time */
            expiresAt: string;
            /** Format: date-time */
            behindOccupantUntil: string | null;
            /** @enum {string|null} */
            voidReason: "withdrawn" | "declined" | "renewed" | "resource_withdrawn" | "offering_changed" | "customer_erased" | "sales_closed" | "not_offered" | null;
            message: string | null;
        };
        Customer: {
            id: string;
            name: string | null;
            email: string | null;
            phone: string | null;
            locale?: string;
            groups: string[];
            metadata?: {
                [key: string]: string;
            };
        };
        GuestBooking: {
            /** @description For people to read out. Unique. */
            reference: string;
            timeZone: string;
            quantity: number;
            /** @description Present if its offering has ticket types. */
            tickets?: {
                type: string;
                name: string;
                quantity: number;
            }[];
            guests?: number;
            /**
             * @description The status with the clock folded in.
             * @enum {string}
             */
            stage: "awaiting_payment" | "awaiting_approval" | "confirmed" | "in_progress" | "needs_review" | "completed" | "closed" | "no_show" | "expired" | "cancelled";
            /** Format: date-time */
            expiresAt: string | null;
            addOns: {
                id: string;
                name: string;
                quantity: number;
                amount: number;
            }[];
            /** @description With add-ons and tax. Null when free. */
            total: components["schemas"]["Money"] | null;
            /** @description The part of the total that is tax. Null when free. */
            tax: components["schemas"]["Money"] | null;
            lines: components["schemas"]["Line"][];
            /** @description The total, divided by tax rate. What bears no tax is at 0%. */
            taxes: components["schemas"]["TaxTotal"][];
            /** @description All that arrived, before refunds. Null when free. */
            paid: components["schemas"]["Money"] | null;
            /** @description What has gone back. Null when free. */
            refunded: components["schemas"]["Money"] | null;
            /** @description What is owed back, and has not yet gone. Null when free. */
            refunding: components["schemas"]["Money"] | null;
            /** @description What is still to pay. Null when free. */
            balance: components["schemas"]["Money"] | null;
            /**
             * @description A bank is working on a payment, which can take days.
             * @enum {boolean}
             */
            paymentProcessing?: true;
            /**
             * Format: date-time
             * @description Null for stock.
             */
            startsAt: string | null;
            /** Format: date-time */
            endsAt: string | null;
            /** Format: date */
            checkIn?: string;
            /** Format: date */
            checkOut?: string;
            /** @description The offering's. */
            name: string;
            /** @description The customer's, if it is known. */
            locale: string | null;
            /**
             * Format: date-time
             * @description The service's time.
             */
            now: string;
            /** @description The names of its resources. */
            place: string | null;
            picture?: {
                id: string;
                alt?: string;
            };
            /** @description It came from the waitlist, and has not been taken. */
            isOffer: boolean;
            isInSeries: boolean;
            issuesTickets: boolean;
            /** @description Null once a change has made it an incomplete guide to the refund. */
            policy: components["schemas"]["GuestPolicy"] | null;
            canCancel: boolean;
            /** @description What cancelling now gives back. Null when free or too late. */
            refundIfCancelled: components["schemas"]["Money"] | null;
            /** @description What cancelling now keeps. Null when free or too late. */
            feeIfCancelled: components["schemas"]["Money"] | null;
            /** @description What cancelling now withholds, to pay for the discount that the rest of the cart loses. */
            withheldIfCancelled?: components["schemas"]["Money"];
            /** @description Someone else paid, and money goes back to them. */
            refundGoesToAnother: boolean;
            /** @description A payment is disputed, and a refund waits for the outcome. */
            refundWaits: boolean;
            canPayBalance: boolean;
            /**
             * Format: date-time
             * @description When the saved payment method is to be charged.
             */
            balanceChargedAt: string | null;
            canMove: boolean;
            /** @enum {string} */
            whyNotMovable?: "invalid_request" | "unauthorized" | "forbidden" | "not_found" | "already_exists" | "precondition_failed" | "idempotency_key_reused" | "slot_taken" | "not_offered" | "customer_limit_reached" | "capacity_in_use" | "resource_committed" | "hold_expired" | "extension_limit_reached" | "invalid_transition" | "not_started" | "already_started" | "already_checked_in" | "ticket_void" | "too_late_to_change" | "not_returnable" | "offer_is_fixed" | "already_joined" | "booking_full" | "below_head_count" | "promo_code_refused" | "cart_full" | "cart_mismatch" | "checkout_in_progress" | "payment_required" | "balance_due" | "cart_locked" | "payment_in_flight" | "nothing_due" | "not_chargeable" | "online_payment_off" | "guest_links_off" | "no_address" | "refund_too_large" | "payment_disputed" | "amount_changed" | "total_below_collected" | "approval_required" | "terms_not_accepted" | "answers_required" | "not_full" | "no_occupant" | "already_waiting" | "waitlist_full" | "sign_in_required" | "wrong_code" | "mail_off" | "visitor_limit_reached" | "cart_closed" | "too_many_endpoints" | "too_many_blocks" | "too_many_pictures" | "picture_in_use" | "last_admin_key" | "last_admin" | "address_in_use" | "too_many_staff" | "code_required" | "authenticator_required";
            canReduce: boolean;
            /** @description It has questions, and their answers can still be changed. */
            canAnswer: boolean;
            lacksAnswers: boolean;
            /** @description The offering's, while the booking can be moved or renewed. */
            timing?: {
                /** @enum {string} */
                type: "range" | "grid" | "nights" | "slots" | "stock";
                minMinutes?: number;
                maxMinutes?: number;
                minNights?: number;
                maxNights?: number;
                checkInDays?: ("mon" | "tue" | "wed" | "thu" | "fri" | "sat" | "sun")[];
            };
            /** @description Where it goes if that is paid in time. */
            heldMove?: {
                /**
                 * Format: date-time
                 * @description Null for stock.
                 */
                startsAt: string | null;
                /** Format: date-time */
                endsAt: string | null;
                /** Format: date */
                checkIn?: string;
                /** Format: date */
                checkOut?: string;
                paymentIntentId: string | null;
                due: components["schemas"]["Money"] | null;
                /** Format: date-time */
                expiresAt: string | null;
            };
            /** @description What it takes to finish a hold, such as a waitlist offer. Null if this link cannot. */
            checkout: {
                /** @description What must be accepted. */
                terms: string | null;
                /** @description What must still be answered. */
                questions?: components["schemas"]["GuestQuestion"][];
                /** @description The owner is asked first, and a card is charged only if they agree. */
                needsApproval: boolean;
                due: components["schemas"]["Money"] | null;
            } | null;
            /** @description Present while the time that follows it can be booked by this link. */
            renewable?: {
                /** @description What must be accepted. */
                terms: string | null;
                /** @description What must still be answered. */
                questions?: components["schemas"]["GuestQuestion"][];
                /** @description The owner is asked first, and a card is charged only if they agree. */
                needsApproval: boolean;
                /** @description Someone is next in line, and gets the time unless this stay is renewed. */
                isInvited: boolean;
                /** Format: date */
                checkIn?: string;
                /** Format: date-time */
                startsAt?: string;
                policy: components["schemas"]["GuestPolicy"];
            };
            /** @description The booking that this link made to follow it. */
            renewal?: {
                /** @description For people to read out. Unique. */
                reference: string;
                /**
                 * @description The status with the clock folded in.
                 * @enum {string}
                 */
                stage: "awaiting_payment" | "awaiting_approval" | "confirmed" | "in_progress" | "needs_review" | "completed" | "closed" | "no_show" | "expired" | "cancelled";
                /**
                 * @description A bank is working on a payment, which can take days.
                 * @enum {boolean}
                 */
                paymentProcessing?: true;
                /**
                 * Format: date-time
                 * @description Null for stock.
                 */
                startsAt: string | null;
                /** Format: date-time */
                endsAt: string | null;
                /** Format: date */
                checkIn?: string;
                /** Format: date */
                checkOut?: string;
                paymentIntentId: string | null;
                due: components["schemas"]["Money"] | null;
                /** Format: date-time */
                expiresAt: string | null;
            };
            /** @description Null until it has been sent. */
            delivery: {
                /** @description Null once it has expired. */
                url: string | null;
                /** Format: date */
                expiresOn: string;
            } | null;
        };
        GuestPolicy: {
            cancellation?: {
                hoursBefore: number;
                refundPercent: number;
            }[];
            deposit?: {
                percent?: number;
                amount?: number;
                refundable: boolean;
                chargeBalanceDaysBefore?: number;
            };
            returnDays?: number;
        };
        GuestQuestion: {
            id: string;
            label: string;
            /** @enum {string} */
            type: "text" | "choice" | "number" | "date" | "consent";
            choices?: string[];
            required?: boolean;
            /** @enum {string} */
            per?: "booking" | "ticket";
            nameOnTicket?: boolean;
            /** @description To show in place of `choices`, which are what is sent. */
            choiceLabels?: string[];
        };
        GuestAnswers: {
            questions: components["schemas"]["GuestQuestion"][];
            answers: {
                [key: string]: ((string | number | boolean) | null) | ((string | number | boolean) | null)[];
            };
        };
        GuestEntry: {
            /** @enum {string} */
            status: "waiting" | "renewal_offered" | "offered" | "promoted" | "voided" | "expired";
            quantity: number;
            /** Format: date-time */
            expiresAt: string;
            timeZone: string;
            /**
             * Format: date-time
             * @description Null for stock.
             */
            startsAt: string | null;
            /** Format: date-time */
            endsAt: string | null;
            /** Format: date */
            checkIn?: string;
            /** Format: date */
            checkOut?: string;
            /** @description The offering's. */
            name: string;
            /** @description The customer's, if it is known. */
            locale: string | null;
            /**
             * Format: date-time
             * @description The service's time.
             */
            now: string;
            picture?: {
                id: string;
                alt?: string;
            };
            /** @description It was offered one, which the same link opens. */
            hasBooking: boolean;
            canLeave: boolean;
        };
        GuestPreview: {
            quantity: number;
            /** @description With add-ons and tax. Null when free. */
            total: components["schemas"]["Money"] | null;
            /** @description The part of the total that is tax. Null when free. */
            tax: components["schemas"]["Money"] | null;
            lines: components["schemas"]["Line"][];
            /** @description The total, divided by tax rate. What bears no tax is at 0%. */
            taxes: components["schemas"]["TaxTotal"][];
            /**
             * Format: date-time
             * @description Null for stock.
             */
            startsAt: string | null;
            /** Format: date-time */
            endsAt: string | null;
            /** Format: date */
            checkIn?: string;
            /** Format: date */
            checkOut?: string;
            /** @description The names of its resources. */
            place: string | null;
            /** @description To be paid before it takes effect. Null when free. */
            due: components["schemas"]["Money"] | null;
            /** @description What goes back. Null when free. */
            refund: components["schemas"]["Money"] | null;
            /** @description What the cancellation policy keeps. Null when free. */
            fee: components["schemas"]["Money"] | null;
            /** @description What pays for the discount that the rest of the cart loses. Null when free. */
            withheld: components["schemas"]["Money"] | null;
            /** @description What is left to pay later. Null when free. */
            balance: components["schemas"]["Money"] | null;
        };
        GuestPaymentState: {
            /**
             * @description `authorised` waits for the owner. `returned` came too late or twice, and is refunded.
             * @enum {string}
             */
            state: "open" | "processing" | "authorised" | "paid" | "returned" | "withdrawn";
            due: components["schemas"]["Money"];
            /** @description While it is `open`. Never log or store it. */
            clientSecret: string | null;
            /** @description The latest attempt failed. */
            declined: boolean;
        };
        HolderTicket: {
            id: string;
            /** @description The name of its ticket type. */
            type: string | null;
            /** @description The name on it. Null: not asked, not given, or erased. */
            attendee: string | null;
            /**
             * @description Why it admits nobody, whatever the time.
             * @enum {string|null}
             */
            voidReason: "cancelled" | "no_show" | "over" | "withdrawn" | null;
            /** Format: date-time */
            checkedInAt: string | null;
            /** @description Secret. Null if it is void. */
            code: string | null;
        };
        Delivery: {
            /** @description Null once the customer is erased. */
            url: string | null;
            /** Format: date */
            expiresOn: string;
            /**
             * Format: date-time
             * @description The end of that day.
             */
            expiresAt: string;
            /** Format: date-time */
            sentAt: string | null;
        };
        PublicSite: {
            /** @description Its `logo` is a path. */
            business: {
                name?: string;
                logo?: string;
                colour?: string;
                email?: string;
                phone?: string;
                address?: string;
                termsUrl?: string;
                privacyUrl?: string;
                language?: string;
            };
            sandbox: boolean;
            payments: {
                /**
                 * @description `test`: a sandbox's test cards.
                 * @enum {string}
                 */
                kind: "stripe" | "test" | "none";
                publishableKey?: string;
            };
            /**
             * @description `inbox`: mail goes to a sandbox's inbox.
             * @enum {string}
             */
            mail: "smtp" | "inbox" | "none";
            /** Format: date-time */
            now: string;
            maxUnits: number;
        };
        PublicOffering: {
            id: string;
            name: string;
            description: string | null;
            pictures: {
                url: string;
                alt: string | null;
            }[];
            timeZone: string;
            timing: {
                /** @enum {string} */
                type: "range" | "grid" | "nights" | "slots" | "stock";
                durationMinutes?: number;
                stepMinutes?: number;
                minMinutes?: number;
                maxMinutes?: number;
                checkIn?: string;
                checkOut?: string;
                minNights?: number;
                maxNights?: number;
                checkInDays?: string[];
            };
            /**
             * Format: date-time
             * @description Of listed slots, the first that is not over.
             */
            nextStartsAt: string | null;
            /** Format: date-time */
            lastStartsAt: string | null;
            horizonDays?: number;
            salesWindow?: {
                /** Format: date-time */
                opensAt?: string;
                /** Format: date-time */
                closesAt?: string;
            };
            price: {
                /** @description The lowest that is open to everyone. */
                amount: number;
                currency: string;
                /** @enum {string} */
                per: "booking" | "hour" | "night";
                varies: boolean;
            } | null;
            tax?: {
                percent: number;
                included: boolean;
            };
            ticketTypes: {
                id: string;
                name: string;
                amount: number;
            }[];
            addOns: {
                id: string;
                name: string;
                amount: number;
                /** @enum {string} */
                per: "booking" | "night" | "hour" | "person" | "person_night";
                required: boolean;
                maxQuantity: number;
            }[];
            questions: components["schemas"]["PublicQuestion"][];
            /** @description The group from which a visitor may choose, if it has one. */
            resources: {
                id: string;
                name: string;
            }[];
            maxQuantity: number;
            perCustomerLimit: number | null;
            terms: components["schemas"]["PublicTerms"];
            waitlist: boolean;
            payAtDesk: boolean;
            hasMemberPrices: boolean;
            issuesTickets: boolean;
        };
        PublicQuestion: {
            id: string;
            label: string;
            /** @enum {string} */
            type: "text" | "choice" | "number" | "date" | "consent";
            required: boolean;
            /** @enum {string} */
            per: "booking" | "ticket";
            /** @description Show the label, and answer with the value. */
            choices?: {
                value: string;
                label: string;
            }[];
        };
        PublicTerms: {
            deposit?: {
                percent?: number;
                amount?: number;
                refundable: boolean;
                chargeBalanceDaysBefore?: number;
            };
            cancellation?: {
                hoursBefore: number;
                refundPercent: number;
            }[];
            changeCutoffHours?: number;
            returnDays?: number;
            approval?: {
                hours: number;
                terms?: string;
            };
        };
        PublicCart: {
            /**
             * Format: date-time
             * @description The service's time, for a countdown.
             */
            now: string;
            /**
             * @description `paying`: a checkout locks it. `processing`: a bank is working on its payment.
             * @enum {string}
             */
            state: "open" | "paying" | "processing" | "requested" | "confirmed" | "expired" | "empty";
            /**
             * Format: date-time
             * @description The first deadline among its live holds.
             */
            expiresAt: string | null;
            promoCode: string | null;
            total: components["schemas"]["Money"] | null;
            tax: components["schemas"]["Money"] | null;
            /** @description The total, divided by tax rate. What bears no tax is at 0%. */
            taxes: components["schemas"]["TaxTotal"][];
            /** @description What checkout would ask for. */
            due: components["schemas"]["Money"] | null;
            canPayAtDesk: boolean;
            /** @description A limit for each customer applies, so checkout needs a Customer-Token. */
            needsSignIn: boolean;
            signedIn: boolean;
            /** @description Its live lines or, if it has none, those that expired. */
            bookings: components["schemas"]["PublicBooking"][];
        };
        PublicBooking: {
            id: string;
            /** @description For people to read out. Unique. */
            reference: string;
            cartId: string;
            offeringId: string;
            /**
             * Format: date-time
             * @description Null for stock.
             */
            startsAt: string | null;
            /** Format: date-time */
            endsAt: string | null;
            /** Format: date */
            checkIn?: string;
            /** Format: date */
            checkOut?: string;
            timeZone: string;
            quantity: number;
            /** @description Present if its offering has ticket types. */
            tickets?: {
                type: string;
                name: string;
                quantity: number;
            }[];
            guests?: number;
            addOns: {
                id: string;
                name: string;
                quantity: number;
                amount: number;
            }[];
            /**
             * @description `expired` from the deadline on, swept or not.
             * @enum {string}
             */
            status: "held" | "pending_approval" | "confirmed" | "in_service" | "completed" | "no_show" | "expired" | "cancelled";
            /**
             * @description `expired` from the deadline on, swept or not.
             * @enum {string}
             */
            effectiveStatus: "held" | "pending_approval" | "confirmed" | "in_service" | "completed" | "no_show" | "expired" | "cancelled";
            /**
             * @description The status with the clock folded in.
             * @enum {string}
             */
            stage: "awaiting_payment" | "awaiting_approval" | "confirmed" | "in_progress" | "needs_review" | "completed" | "closed" | "no_show" | "expired" | "cancelled";
            /** Format: date-time */
            expiresAt: string | null;
            promoCode?: string;
            /** @description With add-ons and tax. Null when free. */
            total: components["schemas"]["Money"] | null;
            /** @description The part of the total that is tax. Null when free. */
            tax: components["schemas"]["Money"] | null;
            lines: components["schemas"]["Line"][];
            /** @description The total, divided by tax rate. What bears no tax is at 0%. */
            taxes: components["schemas"]["TaxTotal"][];
            /** @description All that arrived, before refunds. Null when free. */
            paid: components["schemas"]["Money"] | null;
            /** @description What has gone back. Null when free. */
            refunded: components["schemas"]["Money"] | null;
            /** @description What is owed back, and has not yet gone. Null when free. */
            refunding: components["schemas"]["Money"] | null;
            /** @description What is still to pay. Null when free. */
            balance: components["schemas"]["Money"] | null;
            /** @description What must be paid before it is confirmed. Null when free. */
            dueUpFront: components["schemas"]["Money"] | null;
            /** @description The offering's. */
            name: string;
            /** @description Which of the offering's `resources` it has. */
            resourceName?: string;
            questions: components["schemas"]["PublicQuestion"][];
            terms: components["schemas"]["PublicTerms"];
            issuesTickets: boolean;
        };
        Message: {
            id: string;
            /** @enum {string} */
            kind: "confirmed" | "reminder" | "moved" | "changed" | "cancelled" | "ended_early" | "handed_over" | "booking_made" | "booking_moved" | "booking_cancelled" | "request_sent" | "request_received" | "request_approved" | "request_declined" | "request_expired" | "entry_joined" | "offer" | "offer_to_approve" | "offer_accepted" | "offer_ended" | "entry_message" | "renewal_invitation" | "entry_voided" | "entry_expired" | "receipt" | "payment_processing" | "payment_overdue" | "payment_failed" | "payment_returned" | "refund" | "refund_failed" | "charge_failed" | "balance_due" | "payment_alert" | "undeliverable" | "guest_link" | "tickets_replaced" | "delivery" | "abandoned_cart" | "announcement";
            bookingIds: string[];
            /** @description `customer:<id>`, `owner:<id>` or `staff`. */
            recipient: string;
            /** @description The payment, refund or waitlist entry that it is about. */
            itemId: string | null;
            /** @enum {string} */
            status: "queued" | "retrying" | "sent" | "failed" | "no_address" | "no_server" | "outdated";
            attempts: number;
            /** @description Why the last attempt failed. */
            error: string | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            sentAt: string | null;
        };
        InboxMail: {
            id: string;
            /** @enum {string} */
            kind: "confirmed" | "reminder" | "moved" | "changed" | "cancelled" | "ended_early" | "handed_over" | "booking_made" | "booking_moved" | "booking_cancelled" | "request_sent" | "request_received" | "request_approved" | "request_declined" | "request_expired" | "entry_joined" | "offer" | "offer_to_approve" | "offer_accepted" | "offer_ended" | "entry_message" | "renewal_invitation" | "entry_voided" | "entry_expired" | "receipt" | "payment_processing" | "payment_overdue" | "payment_failed" | "payment_returned" | "refund" | "refund_failed" | "charge_failed" | "balance_due" | "payment_alert" | "undeliverable" | "guest_link" | "tickets_replaced" | "delivery" | "abandoned_cart" | "announcement" | "sign_in_code";
            bookingIds: string[];
            messageId: string;
            to: string;
            subject: string;
            text: string;
            html: string;
            /** @description The attached iCalendar files, one after another. */
            calendar: string | null;
        };
        Contact: {
            id: string;
            name: string | null;
            email: string | null;
        };
        MailWording: {
            /** @enum {string} */
            kind: "confirmed" | "reminder" | "moved" | "changed" | "cancelled" | "ended_early" | "handed_over" | "request_sent" | "request_approved" | "request_declined" | "request_expired" | "entry_joined" | "offer" | "offer_accepted" | "offer_ended" | "renewal_invitation" | "entry_voided" | "entry_expired" | "receipt" | "payment_processing" | "payment_overdue" | "payment_failed" | "payment_returned" | "refund" | "refund_failed" | "charge_failed" | "balance_due" | "guest_link" | "tickets_replaced" | "delivery" | "abandoned_cart";
            /** @enum {string} */
            language: "en" | "de" | "es" | "fr" | "pt";
            subject?: string;
            heading?: string;
            opening?: string;
            closing?: string;
            /** @description What is sent in place of a part that the business has not reworded. */
            defaults: {
                subject: string;
                heading: string;
                opening: string;
            };
            /** @description Each is written in braces, as `{name}`. */
            placeholders: ("name" | "business" | "offering" | "when" | "where" | "reference")[];
        };
        MailPreview: {
            subject: string;
            text: string;
            html: string;
        };
        WebhookEndpoint: {
            id: string;
            host: string;
            /** @description Null for an auditor, because it may hold a token, and while its key is missing. */
            url: string | null;
            eventTypes: ("booking.cancelled" | "booking.changed" | "booking.completed" | "booking.confirmed" | "booking.expired" | "booking.held" | "booking.moved" | "booking.no_show" | "booking.requested" | "payment.received" | "payment.refunded" | "ticket.check_in_undone" | "ticket.checked_in" | "ticket.wrong_entry" | "waitlist.expired" | "waitlist.joined" | "waitlist.offered" | "waitlist.promoted" | "waitlist.renewal_invited" | "waitlist.voided")[];
            /** Format: date-time */
            createdAt: string;
            /**
             * Format: date-time
             * @description When it answered 410. Nothing is sent until it is resumed.
             */
            disabledAt: string | null;
        };
        WebhookDelivery: {
            /** @description The `webhook-id` header of every attempt. */
            id: string;
            /** @enum {string} */
            status: "pending" | "delivered" | "failed";
            /** Format: date-time */
            nextAttemptAt: string | null;
            payload: {
                /** @enum {string} */
                type: "booking.cancelled" | "booking.changed" | "booking.completed" | "booking.confirmed" | "booking.expired" | "booking.held" | "booking.moved" | "booking.no_show" | "booking.requested" | "payment.received" | "payment.refunded" | "ticket.check_in_undone" | "ticket.checked_in" | "ticket.wrong_entry" | "waitlist.expired" | "waitlist.joined" | "waitlist.offered" | "waitlist.promoted" | "waitlist.renewal_invited" | "waitlist.voided";
                /** Format: date-time */
                timestamp: string;
                /** @description Send it as `Min-Log-Position` to read what the event is about. */
                logPosition: string;
                data: {
                    [key: string]: string;
                };
            };
            attempts: {
                /** Format: date-time */
                at: string;
                responseStatus: number | null;
                error: string | null;
            }[];
        };
        ApiKey: {
            id: string;
            name: string;
            /** @enum {string} */
            role: "admin" | "owner" | "desk" | "door" | "storefront" | "auditor" | "metrics";
            ownerId: string | null;
            /** @description Null: not limited to some resources. */
            resourceIds: string[] | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            revokedAt: string | null;
        };
        Role: {
            /** @enum {string} */
            id: "admin" | "owner" | "desk" | "door" | "storefront" | "auditor" | "metrics";
            description: string;
            permissions: ("catalogue.read" | "catalogue.edit" | "bookings.read" | "bookings.sell" | "bookings.manage" | "bookings.bulk" | "bookings.set-price" | "payments.take-cash" | "payments.refund" | "customers.edit" | "customers.erase" | "customers.export" | "tickets.check-in" | "back-office.read" | "business.read" | "business.manage" | "metrics.read")[];
            /** @description It reaches only one owner's resources. */
            needsOwnerId: boolean;
            /** @description It takes `resourceIds`. */
            canBeLimited: boolean;
            /** @description False for a role that is only for programs. */
            maySignIn: boolean;
        };
        Session: {
            /** @enum {string} */
            role: "admin" | "owner" | "desk" | "door" | "storefront" | "auditor" | "metrics";
            ownerId: string | null;
            /** @description Null: not limited to some resources. */
            resourceIds: string[] | null;
            /** @description Null if a key opened the session. */
            person: {
                id: string;
                name: string;
                email: string;
                /** @description Until they add one, they can use only /v1/account. */
                needsAuthenticator: boolean;
            } | null;
            permissions: ("catalogue.read" | "catalogue.edit" | "bookings.read" | "bookings.sell" | "bookings.manage" | "bookings.bulk" | "bookings.set-price" | "payments.take-cash" | "payments.refund" | "customers.edit" | "customers.erase" | "customers.export" | "tickets.check-in" | "back-office.read" | "business.read" | "business.manage" | "metrics.read")[];
            sandbox: boolean;
            /** @description Send it as X-CSRF-Token with each write. */
            csrfToken: string;
        };
        StaffSession: {
            id: string;
            browser: string;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            expiresAt: string;
            /** @description It is the one that is asking. */
            isCurrent: boolean;
        };
        StaffMember: {
            /** @description The log names them as `<role>:<id>`. */
            id: string;
            name: string | null;
            email: string | null;
            /** @enum {string} */
            role: "admin" | "owner" | "desk" | "door" | "storefront" | "auditor" | "metrics";
            ownerId: string | null;
            /** @description Null: not limited to some resources. */
            resourceIds: string[] | null;
            /**
             * @description `invited`: they have no password.
             * @enum {string}
             */
            status: "invited" | "active" | "removed" | "erased";
            hasAuthenticator: boolean;
            /** @description Their latest link could not be mailed. */
            mailFailed: boolean;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            removedAt: string | null;
        };
        Overview: {
            /** @description Whose days these are. */
            timeZone: string;
            days: {
                /** Format: date */
                date: string;
                holdsPlaced: number;
                /** @description Of that day's holds, those that have been confirmed. */
                holdsConverted: number;
                /** @description From 0 to 1: the mean over open resources that sell time. */
                occupancy: number | null;
                /** @description Received, less what was refunded or lost to disputes. */
                revenue: components["schemas"]["Money"][];
            }[];
        };
        Status: {
            /** @description What is wrong, then what is not set up. */
            warnings: components["schemas"]["Warning"][];
            /** @description Where customers reach the service, if `PUBLIC_URL` says. */
            publicUrl: string | null;
            logPosition: string;
            projections: {
                position: string;
                /** @description The age of the oldest event that the read models lack. */
                lagMs: number;
            };
            /** @description This node's background work whose last run failed. */
            failing: string[];
            jobs: {
                reaction: string;
                busy: number;
                retrying: number;
                givenUp: number;
            }[];
        };
        Warning: {
            /** @enum {string} */
            code: "trial_copy" | "writes_failing" | "read_models_missing" | "stuck_event" | "falling_behind" | "rebuilding" | "background_failing" | "mail_retrying" | "mail_given_up" | "jobs_retrying" | "jobs_given_up" | "webhook_disabled" | "webhooks_retrying" | "webhooks_given_up" | "no_staff_address" | "no_mail_server" | "no_mail_sender" | "no_public_url" | "no_stripe" | "stripe_test_mode" | "no_publishable_key" | "owner_without_resources";
            /** @enum {string} */
            kind: "fault" | "setup";
            /** @description What is wrong, and what follows from it. */
            message: string;
            /** @description What to do about it. */
            remedy: string;
            endpointId?: string;
            ownerId?: string;
            count?: number;
        };
        TimeZone: {
            name: string;
            /** @description In order, from 10 years ago to 20 years ahead. */
            eras: {
                /**
                 * Format: date-time
                 * @description When the clocks change. Null: never.
                 */
                endsAt: string | null;
                /** @description Ahead of UTC, until then. */
                offsetMinutes: number;
            }[];
        };
        Names: {
            /** @description An id that is not known is left out. */
            resources: {
                id: string;
                name: string;
                /** @description Of the deleted resources that had this id, by a booking's `resourceGenerations`. */
                formerNames?: string[];
            }[];
            /** @description An id that is not known is left out. */
            offerings: {
                id: string;
                name: string;
                /** @description Of the deleted resources that had this id, by a booking's `resourceGenerations`. */
                formerNames?: string[];
            }[];
        };
        Event: {
            position: string;
            stream: string;
            version: number;
            type: string;
            /** Format: date-time */
            recordedAt: string;
            /** @description `<role>:<key or person>`, `guest:<booking or entry id>`, `visitor` or `system:<task>`. */
            actor: string;
            requestId: string;
            data: unknown;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    getResource: {
        parameters: {
            query?: never;
            header?: {
                /** @description The Log-Position of a write that this read must see. */
                "Min-Log-Position"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    /** @description Send it as If-Match with an edit. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: string;
                        /** @enum {string} */
                        status: "active" | "unlisted" | "paused" | "deleted";
                        name: string;
                        capacity: number;
                        /** @description Your own word for it, such as "court" or "berth". */
                        kind?: string;
                        ownerId?: string;
                        /** @default UTC */
                        timeZone: string;
                        /** @description Wall-clock times in the time zone. Absent: always open. */
                        openingHours?: {
                            opens: string;
                            /** @description A time before `opens` is on the next day. */
                            closes: string;
                            days: ("mon" | "tue" | "wed" | "thu" | "fri" | "sat" | "sun")[];
                        }[];
                        /** @description Replace the periods that open on a date. Empty `hours` close that day. */
                        overrides?: {
                            /** Format: date */
                            date: string;
                            hours: {
                                opens: string;
                                /** @description A time before `opens` is on the next day. */
                                closes: string;
                            }[];
                        }[];
                        /** @description Closed, whatever the hours say. */
                        closures?: {
                            /** Format: date-time */
                            startsAt: string;
                            /** Format: date-time */
                            endsAt: string;
                            reason?: string;
                        }[];
                        /** @description Your own labels, up to 20. Not for personal data. */
                        metadata?: {
                            [key: string]: string;
                        };
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    defineResource: {
        parameters: {
            query?: never;
            header?: {
                /** @description The ETag that you read. If it is stale, the answer is 412. */
                "If-Match"?: string;
                /** @description `*`: create, and never replace. */
                "If-None-Match"?: string;
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name: string;
                    capacity: number;
                    /** @description Your own word for it, such as "court" or "berth". */
                    kind?: string;
                    ownerId?: string;
                    /** @default UTC */
                    timeZone?: string;
                    /** @description Wall-clock times in the time zone. Absent: always open. */
                    openingHours?: {
                        opens: string;
                        /** @description A time before `opens` is on the next day. */
                        closes: string;
                        days: ("mon" | "tue" | "wed" | "thu" | "fri" | "sat" | "sun")[];
                    }[];
                    /** @description Replace the periods that open on a date. Empty `hours` close that day. */
                    overrides?: {
                        /** Format: date */
                        date: string;
                        hours: {
                            opens: string;
                            /** @description A time before `opens` is on the next day. */
                            closes: string;
                        }[];
                    }[];
                    /** @description Closed, whatever the hours say. */
                    closures?: {
                        /** Format: date-time */
                        startsAt: string;
                        /** Format: date-time */
                        endsAt: string;
                        reason?: string;
                    }[];
                    /** @description Your own labels, up to 20. Not for personal data. */
                    metadata?: {
                        [key: string]: string;
                    };
                    /** @description May be sent back as it was read. */
                    readonly id?: unknown;
                    /** @description May be sent back as it was read. */
                    readonly status?: unknown;
                    /** @description May be sent back as it was read. */
                    readonly affectedBookings?: unknown;
                    /** @description May be sent back as it was read. */
                    readonly affectedCount?: unknown;
                    /** @description May be sent back as it was read. */
                    readonly outOfStep?: unknown;
                    /** @description May be sent back as it was read. */
                    readonly cancelledBookings?: unknown;
                    /** @description May be sent back as it was read. */
                    readonly voidedEntries?: unknown;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    /** @description Send it as If-Match with an edit. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: string;
                        /** @enum {string} */
                        status: "active" | "unlisted" | "paused" | "deleted";
                        name: string;
                        capacity: number;
                        /** @description Your own word for it, such as "court" or "berth". */
                        kind?: string;
                        ownerId?: string;
                        /** @default UTC */
                        timeZone: string;
                        /** @description Wall-clock times in the time zone. Absent: always open. */
                        openingHours?: {
                            opens: string;
                            /** @description A time before `opens` is on the next day. */
                            closes: string;
                            days: ("mon" | "tue" | "wed" | "thu" | "fri" | "sat" | "sun")[];
                        }[];
                        /** @description Replace the periods that open on a date. Empty `hours` close that day. */
                        overrides?: {
                            /** Format: date */
                            date: string;
                            hours: {
                                opens: string;
                                /** @description A time before `opens` is on the next day. */
                                closes: string;
                            }[];
                        }[];
                        /** @description Closed, whatever the hours say. */
                        closures?: {
                            /** Format: date-time */
                            startsAt: string;
                            /** Format: date-time */
                            endsAt: string;
                            reason?: string;
                        }[];
                        /** @description Your own labels, up to 20. Not for personal data. */
                        metadata?: {
                            [key: string]: string;
                        };
                        /** @description Bookings, not yet over, in time that is closed. They stand until you move or cancel them. The first 1000. Null: the edit is saved, but they could not be looked up just now. */
                        affectedBookings: {
                            id: string;
                            reference: string;
                            customerId: string;
                            offeringId: string;
                            /** Format: date-time */
                            startsAt: string;
                            /** Format: date-time */
                            endsAt: string;
                            timeZone: string;
                            reasons: {
                                /** @enum {string} */
                                code: "closed" | "zone_changed" | "zone_rules_changed" | "not_a_slot" | "slot_overfull" | "off_grid" | "stay_times_changed" | "timing_changed" | "resource_not_drawn" | "resource_not_claimed";
                                message: string;
                                resourceId?: string;
                            }[];
                        }[] | null;
                        affectedCount: number | null;
                        /** @description Present if the edit leaves bookings out of step. They stand until you move or cancel them. */
                        outOfStep?: {
                            /** @description Null: the edit is saved, but they could not be counted just now. */
                            count: number | null;
                            /** @description The path that lists them. */
                            list: string;
                        };
                    };
                };
            };
            201: {
                headers: {
                    /** @description Send it as If-Match with an edit. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: string;
                        /** @enum {string} */
                        status: "active" | "unlisted" | "paused" | "deleted";
                        name: string;
                        capacity: number;
                        /** @description Your own word for it, such as "court" or "berth". */
                        kind?: string;
                        ownerId?: string;
                        /** @default UTC */
                        timeZone: string;
                        /** @description Wall-clock times in the time zone. Absent: always open. */
                        openingHours?: {
                            opens: string;
                            /** @description A time before `opens` is on the next day. */
                            closes: string;
                            days: ("mon" | "tue" | "wed" | "thu" | "fri" | "sat" | "sun")[];
                        }[];
                        /** @description Replace the periods that open on a date. Empty `hours` close that day. */
                        overrides?: {
                            /** Format: date */
                            date: string;
                            hours: {
                                opens: string;
                                /** @description A time before `opens` is on the next day. */
                                closes: string;
                            }[];
                        }[];
                        /** @description Closed, whatever the hours say. */
                        closures?: {
                            /** Format: date-time */
                            startsAt: string;
                            /** Format: date-time */
                            endsAt: string;
                            reason?: string;
                        }[];
                        /** @description Your own labels, up to 20. Not for personal data. */
                        metadata?: {
                            [key: string]: string;
                        };
                        /** @description Bookings, not yet over, in time that is closed. They stand until you move or cancel them. The first 1000. Null: the edit is saved, but they could not be looked up just now. */
                        affectedBookings: {
                            id: string;
                            reference: string;
                            customerId: string;
                            offeringId: string;
                            /** Format: date-time */
                            startsAt: string;
                            /** Format: date-time */
                            endsAt: string;
                            timeZone: string;
                            reasons: {
                                /** @enum {string} */
                                code: "closed" | "zone_changed" | "zone_rules_changed" | "not_a_slot" | "slot_overfull" | "off_grid" | "stay_times_changed" | "timing_changed" | "resource_not_drawn" | "resource_not_claimed";
                                message: string;
                                resourceId?: string;
                            }[];
                        }[] | null;
                        affectedCount: number | null;
                        /** @description Present if the edit leaves bookings out of step. They stand until you move or cancel them. */
                        outOfStep?: {
                            /** @description Null: the edit is saved, but they could not be counted just now. */
                            count: number | null;
                            /** @description The path that lists them. */
                            list: string;
                        };
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteResource: {
        parameters: {
            query?: {
                /** @description Give the same answer or refusal, and change nothing. */
                dryRun?: boolean;
            };
            header?: {
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: string;
                        /** @enum {string} */
                        status: "active" | "unlisted" | "paused" | "deleted";
                        name: string;
                        capacity: number;
                        /** @description Your own word for it, such as "court" or "berth". */
                        kind?: string;
                        ownerId?: string;
                        /** @default UTC */
                        timeZone: string;
                        /** @description Wall-clock times in the time zone. Absent: always open. */
                        openingHours?: {
                            opens: string;
                            /** @description A time before `opens` is on the next day. */
                            closes: string;
                            days: ("mon" | "tue" | "wed" | "thu" | "fri" | "sat" | "sun")[];
                        }[];
                        /** @description Replace the periods that open on a date. Empty `hours` close that day. */
                        overrides?: {
                            /** Format: date */
                            date: string;
                            hours: {
                                opens: string;
                                /** @description A time before `opens` is on the next day. */
                                closes: string;
                            }[];
                        }[];
                        /** @description Closed, whatever the hours say. */
                        closures?: {
                            /** Format: date-time */
                            startsAt: string;
                            /** Format: date-time */
                            endsAt: string;
                            reason?: string;
                        }[];
                        /** @description Your own labels, up to 20. Not for personal data. */
                        metadata?: {
                            [key: string]: string;
                        };
                        /** @description The holds and requests for approval that it cancels. */
                        cancelledBookings: number;
                        /** @description The waitlist entries that it ends. */
                        voidedEntries: number;
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    patchResource: {
        parameters: {
            query?: never;
            header?: {
                /** @description The ETag that you read. If it is stale, the answer is 412. */
                "If-Match"?: string;
                /** @description `*`: create, and never replace. */
                "If-None-Match"?: string;
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    name?: string | null;
                    capacity?: number | null;
                    kind?: string | null;
                    ownerId?: string | null;
                    timeZone?: string | null;
                    openingHours?: {
                        opens: string;
                        /** @description A time before `opens` is on the next day. */
                        closes: string;
                        days: ("mon" | "tue" | "wed" | "thu" | "fri" | "sat" | "sun")[];
                    }[] | null;
                    overrides?: {
                        /** Format: date */
                        date: string;
                        hours: {
                            opens: string;
                            /** @description A time before `opens` is on the next day. */
                            closes: string;
                        }[];
                    }[] | null;
                    closures?: {
                        /** Format: date-time */
                        startsAt: string;
                        /** Format: date-time */
                        endsAt: string;
                        reason?: string;
                    }[] | null;
                    metadata?: {
                        [key: string]: string | null;
                    } | null;
                    /** @description May be sent back as it was read. */
                    readonly id?: unknown;
                    /** @description May be sent back as it was read. */
                    readonly status?: unknown;
                    /** @description May be sent back as it was read. */
                    readonly affectedBookings?: unknown;
                    /** @description May be sent back as it was read. */
                    readonly affectedCount?: unknown;
                    /** @description May be sent back as it was read. */
                    readonly outOfStep?: unknown;
                    /** @description May be sent back as it was read. */
                    readonly cancelledBookings?: unknown;
                    /** @description May be sent back as it was read. */
                    readonly voidedEntries?: unknown;
                };
                "application/merge-patch+json": {
                    name?: string | null;
                    capacity?: number | null;
                    kind?: string | null;
                    ownerId?: string | null;
                    timeZone?: string | null;
                    openingHours?: {
                        opens: string;
                        /** @description A time before `opens` is on the next day. */
                        closes: string;
                        days: ("mon" | "tue" | "wed" | "thu" | "fri" | "sat" | "sun")[];
                    }[] | null;
                    overrides?: {
                        /** Format: date */
                        date: string;
                        hours: {
                            opens: string;
                            /** @description A time before `opens` is on the next day. */
                            closes: string;
                        }[];
                    }[] | null;
                    closures?: {
                        /** Format: date-time */
                        startsAt: string;
                        /** Format: date-time */
                        endsAt: string;
                        reason?: string;
                    }[] | null;
                    metadata?: {
                        [key: string]: string | null;
                    } | null;
                    /** @description May be sent back as it was read. */
                    readonly id?: unknown;
                    /** @description May be sent back as it was read. */
                    readonly status?: unknown;
                    /** @description May be sent back as it was read. */
                    readonly affectedBookings?: unknown;
                    /** @description May be sent back as it was read. */
                    readonly affectedCount?: unknown;
                    /** @description May be sent back as it was read. */
                    readonly outOfStep?: unknown;
                    /** @description May be sent back as it was read. */
                    readonly cancelledBookings?: unknown;
                    /** @description May be sent back as it was read. */
                    readonly voidedEntries?: unknown;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    /** @description Send it as If-Match with an edit. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: string;
                        /** @enum {string} */
                        status: "active" | "unlisted" | "paused" | "deleted";
                        name: string;
                        capacity: number;
                        /** @description Your own word for it, such as "court" or "berth". */
                        kind?: string;
                        ownerId?: string;
                        /** @default UTC */
                        timeZone: string;
                        /** @description Wall-clock times in the time zone. Absent: always open. */
                        openingHours?: {
                            opens: string;
                            /** @description A time before `opens` is on the next day. */
                            closes: string;
                            days: ("mon" | "tue" | "wed" | "thu" | "fri" | "sat" | "sun")[];
                        }[];
                        /** @description Replace the periods that open on a date. Empty `hours` close that day. */
                        overrides?: {
                            /** Format: date */
                            date: string;
                            hours: {
                                opens: string;
                                /** @description A time before `opens` is on the next day. */
                                closes: string;
                            }[];
                        }[];
                        /** @description Closed, whatever the hours say. */
                        closures?: {
                            /** Format: date-time */
                            startsAt: string;
                            /** Format: date-time */
                            endsAt: string;
                            reason?: string;
                        }[];
                        /** @description Your own labels, up to 20. Not for personal data. */
                        metadata?: {
                            [key: string]: string;
                        };
                        /** @description Bookings, not yet over, in time that is closed. They stand until you move or cancel them. The first 1000. Null: the edit is saved, but they could not be looked up just now. */
                        affectedBookings: {
                            id: string;
                            reference: string;
                            customerId: string;
                            offeringId: string;
                            /** Format: date-time */
                            startsAt: string;
                            /** Format: date-time */
                            endsAt: string;
                            timeZone: string;
                            reasons: {
                                /** @enum {string} */
                                code: "closed" | "zone_changed" | "zone_rules_changed" | "not_a_slot" | "slot_overfull" | "off_grid" | "stay_times_changed" | "timing_changed" | "resource_not_drawn" | "resource_not_claimed";
                                message: string;
                                resourceId?: string;
                            }[];
                        }[] | null;
                        affectedCount: number | null;
                        /** @description Present if the edit leaves bookings out of step. They stand until you move or cancel them. */
                        outOfStep?: {
                            /** @description Null: the edit is saved, but they could not be counted just now. */
                            count: number | null;
                            /** @description The path that lists them. */
                            list: string;
                        };
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listResources: {
        parameters: {
            query?: {
                limit?: number;
                /** @description The `next` of the page before. */
                after?: string;
                kind?: string;
                ownerId?: string;
                status?: "active" | "unlisted" | "paused" | "deleted";
            };
            header?: {
                /** @description The Log-Position of a write that this read must see. */
                "Min-Log-Position"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: {
                            id: string;
                            /** @enum {string} */
                            status: "active" | "unlisted" | "paused" | "deleted";
                            name: string;
                            capacity: number;
                            /** @description Your own word for it, such as "court" or "berth". */
                            kind?: string;
                            ownerId?: string;
                            /** @default UTC */
                            timeZone: string;
                            /** @description Wall-clock times in the time zone. Absent: always open. */
                            openingHours?: {
                                opens: string;
                                /** @description A time before `opens` is on the next day. */
                                closes: string;
                                days: ("mon" | "tue" | "wed" | "thu" | "fri" | "sat" | "sun")[];
                            }[];
                            /** @description Replace the periods that open on a date. Empty `hours` close that day. */
                            overrides?: {
                                /** Format: date */
                                date: string;
                                hours: {
                                    opens: string;
                                    /** @description A time before `opens` is on the next day. */
                                    closes: string;
                                }[];
                            }[];
                            /** @description Closed, whatever the hours say. */
                            closures?: {
                                /** Format: date-time */
                                startsAt: string;
                                /** Format: date-time */
                                endsAt: string;
                                reason?: string;
                            }[];
                            /** @description Your own labels, up to 20. Not for personal data. */
                            metadata?: {
                                [key: string]: string;
                            };
                        }[];
                        next: string | null;
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getAvailability: {
        parameters: {
            query: {
                from: string;
                to: string;
                /** @description As it stood at this earlier instant. */
                asOf?: string;
            };
            header?: {
                /** @description The Log-Position of a write that this read must see. */
                "Min-Log-Position"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        segments: {
                            /** Format: date-time */
                            startsAt: string;
                            /** Format: date-time */
                            endsAt: string;
                            available: number;
                        }[];
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    unlistResource: {
        parameters: {
            query?: {
                /** @description Give the same answer or refusal, and change nothing. */
                dryRun?: boolean;
            };
            header?: {
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: string;
                        /** @enum {string} */
                        status: "active" | "unlisted" | "paused" | "deleted";
                        name: string;
                        capacity: number;
                        /** @description Your own word for it, such as "court" or "berth". */
                        kind?: string;
                        ownerId?: string;
                        /** @default UTC */
                        timeZone: string;
                        /** @description Wall-clock times in the time zone. Absent: always open. */
                        openingHours?: {
                            opens: string;
                            /** @description A time before `opens` is on the next day. */
                            closes: string;
                            days: ("mon" | "tue" | "wed" | "thu" | "fri" | "sat" | "sun")[];
                        }[];
                        /** @description Replace the periods that open on a date. Empty `hours` close that day. */
                        overrides?: {
                            /** Format: date */
                            date: string;
                            hours: {
                                opens: string;
                                /** @description A time before `opens` is on the next day. */
                                closes: string;
                            }[];
                        }[];
                        /** @description Closed, whatever the hours say. */
                        closures?: {
                            /** Format: date-time */
                            startsAt: string;
                            /** Format: date-time */
                            endsAt: string;
                            reason?: string;
                        }[];
                        /** @description Your own labels, up to 20. Not for personal data. */
                        metadata?: {
                            [key: string]: string;
                        };
                        /** @description The holds and requests for approval that it cancels. */
                        cancelledBookings: number;
                        /** @description The waitlist entries that it ends. */
                        voidedEntries: number;
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    pauseResource: {
        parameters: {
            query?: {
                /** @description Give the same answer or refusal, and change nothing. */
                dryRun?: boolean;
            };
            header?: {
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: string;
                        /** @enum {string} */
                        status: "active" | "unlisted" | "paused" | "deleted";
                        name: string;
                        capacity: number;
                        /** @description Your own word for it, such as "court" or "berth". */
                        kind?: string;
                        ownerId?: string;
                        /** @default UTC */
                        timeZone: string;
                        /** @description Wall-clock times in the time zone. Absent: always open. */
                        openingHours?: {
                            opens: string;
                            /** @description A time before `opens` is on the next day. */
                            closes: string;
                            days: ("mon" | "tue" | "wed" | "thu" | "fri" | "sat" | "sun")[];
                        }[];
                        /** @description Replace the periods that open on a date. Empty `hours` close that day. */
                        overrides?: {
                            /** Format: date */
                            date: string;
                            hours: {
                                opens: string;
                                /** @description A time before `opens` is on the next day. */
                                closes: string;
                            }[];
                        }[];
                        /** @description Closed, whatever the hours say. */
                        closures?: {
                            /** Format: date-time */
                            startsAt: string;
                            /** Format: date-time */
                            endsAt: string;
                            reason?: string;
                        }[];
                        /** @description Your own labels, up to 20. Not for personal data. */
                        metadata?: {
                            [key: string]: string;
                        };
                        /** @description The holds and requests for approval that it cancels. */
                        cancelledBookings: number;
                        /** @description The waitlist entries that it ends. */
                        voidedEntries: number;
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    activateResource: {
        parameters: {
            query?: {
                /** @description Give the same answer or refusal, and change nothing. */
                dryRun?: boolean;
            };
            header?: {
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: string;
                        /** @enum {string} */
                        status: "active" | "unlisted" | "paused" | "deleted";
                        name: string;
                        capacity: number;
                        /** @description Your own word for it, such as "court" or "berth". */
                        kind?: string;
                        ownerId?: string;
                        /** @default UTC */
                        timeZone: string;
                        /** @description Wall-clock times in the time zone. Absent: always open. */
                        openingHours?: {
                            opens: string;
                            /** @description A time before `opens` is on the next day. */
                            closes: string;
                            days: ("mon" | "tue" | "wed" | "thu" | "fri" | "sat" | "sun")[];
                        }[];
                        /** @description Replace the periods that open on a date. Empty `hours` close that day. */
                        overrides?: {
                            /** Format: date */
                            date: string;
                            hours: {
                                opens: string;
                                /** @description A time before `opens` is on the next day. */
                                closes: string;
                            }[];
                        }[];
                        /** @description Closed, whatever the hours say. */
                        closures?: {
                            /** Format: date-time */
                            startsAt: string;
                            /** Format: date-time */
                            endsAt: string;
                            reason?: string;
                        }[];
                        /** @description Your own labels, up to 20. Not for personal data. */
                        metadata?: {
                            [key: string]: string;
                        };
                        /** @description The holds and requests for approval that it cancels. */
                        cancelledBookings: number;
                        /** @description The waitlist entries that it ends. */
                        voidedEntries: number;
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listBlocks: {
        parameters: {
            query?: {
                limit?: number;
                /** @description The `next` of the page before. */
                after?: string;
                /** @description Absent: now. */
                from?: string;
                to?: string;
            };
            header?: {
                /** @description The Log-Position of a write that this read must see. */
                "Min-Log-Position"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Block"][];
                        next: string | null;
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    placeBlock: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /**
                     * Format: date-time
                     * @description If it is past, the block starts now.
                     */
                    startsAt: string;
                    /** Format: date-time */
                    endsAt: string;
                    /** @description Absent: all of the resource, whatever its capacity becomes. */
                    quantity?: number;
                    /** @description For staff. It stays in the log for good, so name no person. */
                    reason?: string;
                };
            };
        };
        responses: {
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Block"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    removeBlock: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
                blockId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Block"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getOffering: {
        parameters: {
            query?: never;
            header?: {
                /** @description The Log-Position of a write that this read must see. */
                "Min-Log-Position"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    /** @description Send it as If-Match with an edit. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: string;
                        name: string;
                        /** @description All or nothing. The first sets the zone and the grid. */
                        draws: {
                            resourceId?: string;
                            /** @description Any one of these that is free. */
                            anyOf?: string[];
                            /**
                             * @description With `anyOf`: the first that is free (the default), or the one with least booked that day.
                             * @enum {string}
                             */
                            choose?: "first" | "least_used";
                            /** @description With `anyOf`: a quantity may be shared among several of them, even where each holds more than one. */
                            split?: boolean;
                            /** @default 1 */
                            units: number;
                            /**
                             * @description Take each clock hour or day that the booking touches, or (stock) take the units for good.
                             * @enum {string}
                             */
                            per?: "hour" | "day" | "stock";
                        }[];
                        /**
                         * @default {
                         *       "type": "range"
                         *     }
                         */
                        timing: {
                            /** @enum {string} */
                            type: "range";
                            /** @description The shortest booking. */
                            minMinutes?: number;
                            /** @description The longest booking. */
                            maxMinutes?: number;
                        } | {
                            /** @enum {string} */
                            type: "grid";
                            durationMinutes: number;
                            stepMinutes: number;
                        } | {
                            /** @enum {string} */
                            type: "nights";
                            /** @default 15:00 */
                            checkIn: string;
                            /** @default 11:00 */
                            checkOut: string;
                            /** @description The shortest stay. */
                            minNights?: number;
                            /** @description The longest stay. */
                            maxNights?: number;
                            /** @description The days on which a stay may begin. */
                            checkInDays?: ("mon" | "tue" | "wed" | "thu" | "fri" | "sat" | "sun")[];
                        } | {
                            /** @enum {string} */
                            type: "slots";
                            slots: {
                                /** Format: date-time */
                                startsAt: string;
                                /** Format: date-time */
                                endsAt: string;
                                /** @default session */
                                kind: string;
                                /** @description Absent: the resources' capacity alone. */
                                capacity?: number;
                                /** @description An RFC 5545 rule. It keeps the wall-clock time in the first resource's zone. */
                                repeat?: string;
                            }[];
                            /**
                             * @description A slot of another kind cannot be held, and takes out any bookable slot that it overlaps.
                             * @default [
                             *       "session"
                             *     ]
                             */
                            bookableKinds: string[];
                        } | {
                            /** @enum {string} */
                            type: "stock";
                        };
                        /** @default 900 */
                        holdSeconds: number;
                        /** @default 0 */
                        bufferBeforeMinutes: number;
                        /** @default 0 */
                        bufferAfterMinutes: number;
                        /**
                         * @description 0 or less: unlimited.
                         * @default 0
                         */
                        perCustomerLimit: number;
                        /**
                         * @description What the limit counts: all bookings (the default), those with one start, those that start on one day, or those not yet over.
                         * @enum {string}
                         */
                        perCustomerLimitScope?: "total" | "start" | "day" | "upcoming";
                        /** @default 0 */
                        noticeMinutes: number;
                        /** @description How far ahead a booking may start. */
                        horizonDays?: number;
                        salesWindow?: {
                            /** Format: date-time */
                            opensAt?: string;
                            /** Format: date-time */
                            closesAt?: string;
                        };
                        /** @default true */
                        active: boolean;
                        /** @description Off sale, and left out of lists. Its bookings stand. */
                        archived?: boolean;
                        /** @description May be booked while it is running, as a day ticket may. */
                        lateEntry?: boolean;
                        /** @description Only the start and the end must lie in opening hours, as for a loan over a weekend. */
                        onlyEndsOpen?: boolean;
                        /** @description Only staff may book it. */
                        walkInOnly?: boolean;
                        /** @description How long before its start a ticket admits. Absent: 60. */
                        doorsOpenMinutes?: number;
                        /** @description They share the capacity. A hold that names none has the first. */
                        ticketTypes?: {
                            id: string;
                            name: string;
                            /** @description Takes the place of the price's amount. */
                            amount: number;
                        }[];
                        addOns?: {
                            id: string;
                            name: string;
                            /** @description In the price's currency, for each one. */
                            amount: number;
                            /**
                             * @description Absent: `booking`.
                             * @enum {string}
                             */
                            per?: "booking" | "night" | "hour" | "person" | "person_night";
                            /** @description A compulsory fee: every booking has it. */
                            required?: boolean;
                            /** @description Absent: the offering's. Null: none. */
                            tax?: {
                                percent: number;
                                /** @description Whether prices already contain it. If not, it is added. */
                                included: boolean;
                            } | null;
                            /** @default 1 */
                            maxQuantity: number;
                            /** @default false */
                            editableAfterStart: boolean;
                        }[];
                        waitlist?: {
                            /** @description How many entries may wait for overlapping times. */
                            depth: number;
                            /** @default 24 */
                            offerHours: number;
                            /**
                             * @description When to invite an occupant to renew.
                             * @default 5
                             */
                            renewalDays: number;
                        };
                        /** @description When to mail the customer before a booking begins. */
                        reminders?: {
                            hoursBefore: number;
                        }[];
                        /** @description Where it is published: `site` is the booking site, `octo` is resellers. Absent: nowhere. */
                        channels?: ("site" | "octo")[];
                        /** @description Plain text. A blank line begins a paragraph. */
                        description?: string;
                        /** @description The first is its cover. */
                        pictures?: {
                            /** @description From `POST /v1/pictures`. */
                            id: string;
                            /** @description What it shows, for those who cannot see it. */
                            alt?: string;
                        }[];
                        /** @description By language. Whatever is not translated is shown as it was written. */
                        translations?: {
                            [key: string]: {
                                name?: string;
                                /** @description Plain text. A blank line begins a paragraph. */
                                description?: string;
                                /** @description Their names, by id. */
                                ticketTypes?: {
                                    [key: string]: string;
                                };
                                /** @description Their names, by id. */
                                addOns?: {
                                    [key: string]: string;
                                };
                                /** @description Their labels, by id. */
                                questions?: {
                                    [key: string]: string;
                                };
                                /** @description The questions' choices, by their original wording. */
                                choices?: {
                                    [key: string]: string;
                                };
                                /** @description The names of the price's rules, by their original wording. */
                                rates?: {
                                    [key: string]: string;
                                };
                            };
                        };
                        /** @description A visitor of the site may book now and pay on arrival. */
                        payAtDesk?: boolean;
                        /** @description For a quantity of one. Absent: free. */
                        price?: {
                            amount: number;
                            currency: string;
                            /**
                             * @description Required with nights timing. Otherwise the default is `booking`.
                             * @enum {string}
                             */
                            per?: "booking" | "hour" | "night";
                            /** @description The first that matches sets the amount. */
                            rules?: {
                                /** @description Takes the place of the price's amount where all the conditions hold. */
                                amount: number;
                                /** @description Shown on the lines that it prices, such as "Peak". */
                                name?: string;
                                /** @description The ticket type that it prices. Absent: the first. */
                                ticketType?: string;
                                days?: ("mon" | "tue" | "wed" | "thu" | "fri" | "sat" | "sun")[];
                                /** @description A time of day. Absent: midnight. */
                                from?: string;
                                /** @description A time before `from` is on the next day. */
                                to?: string;
                                /** @description Every year, with both ends. It may cross the year's end. */
                                season?: {
                                    from: string;
                                    to: string;
                                };
                                /** @description Once, with both ends. */
                                dates?: {
                                    /** Format: date */
                                    from: string;
                                    /** Format: date */
                                    to: string;
                                };
                                /**
                                 * Format: date-time
                                 * @description For sales made from this instant on.
                                 */
                                soldFrom?: string;
                                /**
                                 * Format: date-time
                                 * @description For sales made before this instant.
                                 */
                                soldBefore?: string;
                                /** @description For dates at least so many days after that of the sale. */
                                minDaysAhead?: number;
                                /** @description For dates at most so many days after that of the sale. */
                                maxDaysAhead?: number;
                                /** @description For stays at least this long. */
                                minNights?: number;
                                /** @description For bookings at least this long. */
                                minMinutes?: number;
                                /** @description For customers in this group. */
                                group?: string;
                            }[];
                        };
                        tax?: {
                            percent: number;
                            /** @description Whether prices already contain it. If not, it is added. */
                            included: boolean;
                        };
                        deposit?: {
                            /** @description Of the total. */
                            percent?: number;
                            /** @description For the whole booking, and never more than its total. */
                            amount?: number;
                            /** @default true */
                            refundable: boolean;
                            /** @description Save the payment method, and charge it the balance so many days before the start. */
                            chargeBalanceDaysBefore?: number;
                        };
                        /** @description The tier with the most hours that the customer still meets applies. Later than all: no refund. */
                        cancellation?: {
                            hoursBefore: number;
                            refundPercent: number;
                        }[];
                        /** @description A customer may move a booking until so long before it. Absent: while the best refund applies. */
                        changeCutoffHours?: number;
                        /** @description A customer may cancel paid stock for so many days after buying it. Absent: not at all. */
                        returnDays?: number;
                        /** @description Present: each booking needs the owner's approval. */
                        approval?: {
                            /**
                             * @description How long the owner has to answer.
                             * @default 24
                             */
                            hours: number;
                            /** @description Names the terms that a customer must accept, by address or version. */
                            terms?: string;
                        };
                        /** @description Asked of whoever books. */
                        questions?: {
                            id: string;
                            /** @description The wording that the customer sees. */
                            label: string;
                            /** @enum {string} */
                            type: "text" | "choice" | "number" | "date" | "consent";
                            /** @description For the type `choice`. */
                            choices?: string[];
                            /** @description It must be answered before checkout. A consent must be given. */
                            required?: boolean;
                            /**
                             * @description `ticket`: asked once for each of the quantity. Absent: `booking`.
                             * @enum {string}
                             */
                            per?: "booking" | "ticket";
                            /** @description The answer is the attendee's name, which the ticket and the door show. */
                            nameOnTicket?: boolean;
                        }[];
                        /** @description Start a confirmed booking when its time begins. */
                        startByClock?: boolean;
                        /** @description Complete a booking when its time ends, if nothing is owed. */
                        completeByClock?: boolean;
                        /** @description Complete a booking that has begun when a payment clears its balance. */
                        completeWhenPaid?: boolean;
                        /** @description Give back the rest of the time on completion or no-show. */
                        freeWhenFinished?: boolean;
                        /** @description A confirmed booking gets a ticket for each unit, to be scanned at the door. */
                        issuesTickets?: boolean;
                        /** @description Your own labels, up to 20. Not for personal data. */
                        metadata?: {
                            [key: string]: string;
                        };
                        /** @description It is active, and each draw has a resource that a customer can book. */
                        onSale: boolean;
                        /** @description Its resources that a customer cannot book. */
                        problems: {
                            /** @enum {string} */
                            code: "resource_deleted" | "resource_paused" | "resource_unlisted";
                            resourceId: string;
                            resourceName: string;
                        }[];
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    defineOffering: {
        parameters: {
            query?: never;
            header?: {
                /** @description The ETag that you read. If it is stale, the answer is 412. */
                "If-Match"?: string;
                /** @description `*`: create, and never replace. */
                "If-None-Match"?: string;
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name: string;
                    /** @description All or nothing. The first sets the zone and the grid. */
                    draws: {
                        resourceId?: string;
                        /** @description Any one of these that is free. */
                        anyOf?: string[];
                        /**
                         * @description With `anyOf`: the first that is free (the default), or the one with least booked that day.
                         * @enum {string}
                         */
                        choose?: "first" | "least_used";
                        /** @description With `anyOf`: a quantity may be shared among several of them, even where each holds more than one. */
                        split?: boolean;
                        /** @default 1 */
                        units?: number;
                        /**
                         * @description Take each clock hour or day that the booking touches, or (stock) take the units for good.
                         * @enum {string}
                         */
                        per?: "hour" | "day" | "stock";
                    }[];
                    timing?: {
                        /** @enum {string} */
                        type: "range";
                        /** @description The shortest booking. */
                        minMinutes?: number;
                        /** @description The longest booking. */
                        maxMinutes?: number;
                    } | {
                        /** @enum {string} */
                        type: "grid";
                        durationMinutes: number;
                        stepMinutes: number;
                    } | {
                        /** @enum {string} */
                        type: "nights";
                        /** @default 15:00 */
                        checkIn?: string;
                        /** @default 11:00 */
                        checkOut?: string;
                        /** @description The shortest stay. */
                        minNights?: number;
                        /** @description The longest stay. */
                        maxNights?: number;
                        /** @description The days on which a stay may begin. */
                        checkInDays?: ("mon" | "tue" | "wed" | "thu" | "fri" | "sat" | "sun")[];
                    } | {
                        /** @enum {string} */
                        type: "slots";
                        slots: {
                            /** Format: date-time */
                            startsAt: string;
                            /** Format: date-time */
                            endsAt: string;
                            /** @default session */
                            kind?: string;
                            /** @description Absent: the resources' capacity alone. */
                            capacity?: number;
                            /** @description An RFC 5545 rule. It keeps the wall-clock time in the first resource's zone. */
                            repeat?: string;
                        }[];
                        /**
                         * @description A slot of another kind cannot be held, and takes out any bookable slot that it overlaps.
                         * @default [
                         *       "session"
                         *     ]
                         */
                        bookableKinds?: string[];
                    } | {
                        /** @enum {string} */
                        type: "stock";
                    };
                    /** @default 900 */
                    holdSeconds?: number;
                    /** @default 0 */
                    bufferBeforeMinutes?: number;
                    /** @default 0 */
                    bufferAfterMinutes?: number;
                    /**
                     * @description 0 or less: unlimited.
                     * @default 0
                     */
                    perCustomerLimit?: number;
                    /**
                     * @description What the limit counts: all bookings (the default), those with one start, those that start on one day, or those not yet over.
                     * @enum {string}
                     */
                    perCustomerLimitScope?: "total" | "start" | "day" | "upcoming";
                    /** @default 0 */
                    noticeMinutes?: number;
                    /** @description How far ahead a booking may start. */
                    horizonDays?: number;
                    salesWindow?: {
                        /** Format: date-time */
                        opensAt?: string;
                        /** Format: date-time */
                        closesAt?: string;
                    };
                    /** @default true */
                    active?: boolean;
                    /** @description Off sale, and left out of lists. Its bookings stand. */
                    archived?: boolean;
                    /** @description May be booked while it is running, as a day ticket may. */
                    lateEntry?: boolean;
                    /** @description Only the start and the end must lie in opening hours, as for a loan over a weekend. */
                    onlyEndsOpen?: boolean;
                    /** @description Only staff may book it. */
                    walkInOnly?: boolean;
                    /** @description How long before its start a ticket admits. Absent: 60. */
                    doorsOpenMinutes?: number;
                    /** @description They share the capacity. A hold that names none has the first. */
                    ticketTypes?: {
                        id: string;
                        name: string;
                        /** @description Takes the place of the price's amount. */
                        amount: number;
                    }[];
                    addOns?: {
                        id: string;
                        name: string;
                        /** @description In the price's currency, for each one. */
                        amount: number;
                        /**
                         * @description Absent: `booking`.
                         * @enum {string}
                         */
                        per?: "booking" | "night" | "hour" | "person" | "person_night";
                        /** @description A compulsory fee: every booking has it. */
                        required?: boolean;
                        /** @description Absent: the offering's. Null: none. */
                        tax?: {
                            percent: number;
                            /** @description Whether prices already contain it. If not, it is added. */
                            included: boolean;
                        } | null;
                        /** @default 1 */
                        maxQuantity?: number;
                        /** @default false */
                        editableAfterStart?: boolean;
                    }[];
                    waitlist?: {
                        /** @description How many entries may wait for overlapping times. */
                        depth: number;
                        /** @default 24 */
                        offerHours?: number;
                        /**
                         * @description When to invite an occupant to renew.
                         * @default 5
                         */
                        renewalDays?: number;
                    };
                    /** @description When to mail the customer before a booking begins. */
                    reminders?: {
                        hoursBefore: number;
                    }[];
                    /** @description Where it is published: `site` is the booking site, `octo` is resellers. Absent: nowhere. */
                    channels?: ("site" | "octo")[];
                    /** @description Plain text. A blank line begins a paragraph. */
                    description?: string;
                    /** @description The first is its cover. */
                    pictures?: {
                        /** @description From `POST /v1/pictures`. */
                        id: string;
                        /** @description What it shows, for those who cannot see it. */
                        alt?: string;
                    }[];
                    /** @description By language. Whatever is not translated is shown as it was written. */
                    translations?: {
                        [key: string]: {
                            name?: string;
                            /** @description Plain text. A blank line begins a paragraph. */
                            description?: string;
                            /** @description Their names, by id. */
                            ticketTypes?: {
                                [key: string]: string;
                            };
                            /** @description Their names, by id. */
                            addOns?: {
                                [key: string]: string;
                            };
                            /** @description Their labels, by id. */
                            questions?: {
                                [key: string]: string;
                            };
                            /** @description The questions' choices, by their original wording. */
                            choices?: {
                                [key: string]: string;
                            };
                            /** @description The names of the price's rules, by their original wording. */
                            rates?: {
                                [key: string]: string;
                            };
                        };
                    };
                    /** @description A visitor of the site may book now and pay on arrival. */
                    payAtDesk?: boolean;
                    /** @description For a quantity of one. Absent: free. */
                    price?: {
                        amount: number;
                        currency: string;
                        /**
                         * @description Required with nights timing. Otherwise the default is `booking`.
                         * @enum {string}
                         */
                        per?: "booking" | "hour" | "night";
                        /** @description The first that matches sets the amount. */
                        rules?: {
                            /** @description Takes the place of the price's amount where all the conditions hold. */
                            amount: number;
                            /** @description Shown on the lines that it prices, such as "Peak". */
                            name?: string;
                            /** @description The ticket type that it prices. Absent: the first. */
                            ticketType?: string;
                            days?: ("mon" | "tue" | "wed" | "thu" | "fri" | "sat" | "sun")[];
                            /** @description A time of day. Absent: midnight. */
                            from?: string;
                            /** @description A time before `from` is on the next day. */
                            to?: string;
                            /** @description Every year, with both ends. It may cross the year's end. */
                            season?: {
                                from: string;
                                to: string;
                            };
                            /** @description Once, with both ends. */
                            dates?: {
                                /** Format: date */
                                from: string;
                                /** Format: date */
                                to: string;
                            };
                            /**
                             * Format: date-time
                             * @description For sales made from this instant on.
                             */
                            soldFrom?: string;
                            /**
                             * Format: date-time
                             * @description For sales made before this instant.
                             */
                            soldBefore?: string;
                            /** @description For dates at least so many days after that of the sale. */
                            minDaysAhead?: number;
                            /** @description For dates at most so many days after that of the sale. */
                            maxDaysAhead?: number;
                            /** @description For stays at least this long. */
                            minNights?: number;
                            /** @description For bookings at least this long. */
                            minMinutes?: number;
                            /** @description For customers in this group. */
                            group?: string;
                        }[];
                    };
                    tax?: {
                        percent: number;
                        /** @description Whether prices already contain it. If not, it is added. */
                        included: boolean;
                    };
                    deposit?: {
                        /** @description Of the total. */
                        percent?: number;
                        /** @description For the whole booking, and never more than its total. */
                        amount?: number;
                        /** @default true */
                        refundable?: boolean;
                        /** @description Save the payment method, and charge it the balance so many days before the start. */
                        chargeBalanceDaysBefore?: number;
                    };
                    /** @description The tier with the most hours that the customer still meets applies. Later than all: no refund. */
                    cancellation?: {
                        hoursBefore: number;
                        refundPercent: number;
                    }[];
                    /** @description A customer may move a booking until so long before it. Absent: while the best refund applies. */
                    changeCutoffHours?: number;
                    /** @description A customer may cancel paid stock for so many days after buying it. Absent: not at all. */
                    returnDays?: number;
                    /** @description Present: each booking needs the owner's approval. */
                    approval?: {
                        /**
                         * @description How long the owner has to answer.
                         * @default 24
                         */
                        hours?: number;
                        /** @description Names the terms that a customer must accept, by address or version. */
                        terms?: string;
                    };
                    /** @description Asked of whoever books. */
                    questions?: {
                        id: string;
                        /** @description The wording that the customer sees. */
                        label: string;
                        /** @enum {string} */
                        type: "text" | "choice" | "number" | "date" | "consent";
                        /** @description For the type `choice`. */
                        choices?: string[];
                        /** @description It must be answered before checkout. A consent must be given. */
                        required?: boolean;
                        /**
                         * @description `ticket`: asked once for each of the quantity. Absent: `booking`.
                         * @enum {string}
                         */
                        per?: "booking" | "ticket";
                        /** @description The answer is the attendee's name, which the ticket and the door show. */
                        nameOnTicket?: boolean;
                    }[];
                    /** @description Start a confirmed booking when its time begins. */
                    startByClock?: boolean;
                    /** @description Complete a booking when its time ends, if nothing is owed. */
                    completeByClock?: boolean;
                    /** @description Complete a booking that has begun when a payment clears its balance. */
                    completeWhenPaid?: boolean;
                    /** @description Give back the rest of the time on completion or no-show. */
                    freeWhenFinished?: boolean;
                    /** @description A confirmed booking gets a ticket for each unit, to be scanned at the door. */
                    issuesTickets?: boolean;
                    /** @description Your own labels, up to 20. Not for personal data. */
                    metadata?: {
                        [key: string]: string;
                    };
                    /** @description May be sent back as it was read. */
                    readonly id?: unknown;
                    /** @description May be sent back as it was read. */
                    readonly outOfStep?: unknown;
                    /** @description May be sent back as it was read. */
                    readonly onSale?: unknown;
                    /** @description May be sent back as it was read. */
                    readonly problems?: unknown;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    /** @description Send it as If-Match with an edit. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: string;
                        name: string;
                        /** @description All or nothing. The first sets the zone and the grid. */
                        draws: {
                            resourceId?: string;
                            /** @description Any one of these that is free. */
                            anyOf?: string[];
                            /**
                             * @description With `anyOf`: the first that is free (the default), or the one with least booked that day.
                             * @enum {string}
                             */
                            choose?: "first" | "least_used";
                            /** @description With `anyOf`: a quantity may be shared among several of them, even where each holds more than one. */
                            split?: boolean;
                            /** @default 1 */
                            units: number;
                            /**
                             * @description Take each clock hour or day that the booking touches, or (stock) take the units for good.
                             * @enum {string}
                             */
                            per?: "hour" | "day" | "stock";
                        }[];
                        /**
                         * @default {
                         *       "type": "range"
                         *     }
                         */
                        timing: {
                            /** @enum {string} */
                            type: "range";
                            /** @description The shortest booking. */
                            minMinutes?: number;
                            /** @description The longest booking. */
                            maxMinutes?: number;
                        } | {
                            /** @enum {string} */
                            type: "grid";
                            durationMinutes: number;
                            stepMinutes: number;
                        } | {
                            /** @enum {string} */
                            type: "nights";
                            /** @default 15:00 */
                            checkIn: string;
                            /** @default 11:00 */
                            checkOut: string;
                            /** @description The shortest stay. */
                            minNights?: number;
                            /** @description The longest stay. */
                            maxNights?: number;
                            /** @description The days on which a stay may begin. */
                            checkInDays?: ("mon" | "tue" | "wed" | "thu" | "fri" | "sat" | "sun")[];
                        } | {
                            /** @enum {string} */
                            type: "slots";
                            slots: {
                                /** Format: date-time */
                                startsAt: string;
                                /** Format: date-time */
                                endsAt: string;
                                /** @default session */
                                kind: string;
                                /** @description Absent: the resources' capacity alone. */
                                capacity?: number;
                                /** @description An RFC 5545 rule. It keeps the wall-clock time in the first resource's zone. */
                                repeat?: string;
                            }[];
                            /**
                             * @description A slot of another kind cannot be held, and takes out any bookable slot that it overlaps.
                             * @default [
                             *       "session"
                             *     ]
                             */
                            bookableKinds: string[];
                        } | {
                            /** @enum {string} */
                            type: "stock";
                        };
                        /** @default 900 */
                        holdSeconds: number;
                        /** @default 0 */
                        bufferBeforeMinutes: number;
                        /** @default 0 */
                        bufferAfterMinutes: number;
                        /**
                         * @description 0 or less: unlimited.
                         * @default 0
                         */
                        perCustomerLimit: number;
                        /**
                         * @description What the limit counts: all bookings (the default), those with one start, those that start on one day, or those not yet over.
                         * @enum {string}
                         */
                        perCustomerLimitScope?: "total" | "start" | "day" | "upcoming";
                        /** @default 0 */
                        noticeMinutes: number;
                        /** @description How far ahead a booking may start. */
                        horizonDays?: number;
                        salesWindow?: {
                            /** Format: date-time */
                            opensAt?: string;
                            /** Format: date-time */
                            closesAt?: string;
                        };
                        /** @default true */
                        active: boolean;
                        /** @description Off sale, and left out of lists. Its bookings stand. */
                        archived?: boolean;
                        /** @description May be booked while it is running, as a day ticket may. */
                        lateEntry?: boolean;
                        /** @description Only the start and the end must lie in opening hours, as for a loan over a weekend. */
                        onlyEndsOpen?: boolean;
                        /** @description Only staff may book it. */
                        walkInOnly?: boolean;
                        /** @description How long before its start a ticket admits. Absent: 60. */
                        doorsOpenMinutes?: number;
                        /** @description They share the capacity. A hold that names none has the first. */
                        ticketTypes?: {
                            id: string;
                            name: string;
                            /** @description Takes the place of the price's amount. */
                            amount: number;
                        }[];
                        addOns?: {
                            id: string;
                            name: string;
                            /** @description In the price's currency, for each one. */
                            amount: number;
                            /**
                             * @description Absent: `booking`.
                             * @enum {string}
                             */
                            per?: "booking" | "night" | "hour" | "person" | "person_night";
                            /** @description A compulsory fee: every booking has it. */
                            required?: boolean;
                            /** @description Absent: the offering's. Null: none. */
                            tax?: {
                                percent: number;
                                /** @description Whether prices already contain it. If not, it is added. */
                                included: boolean;
                            } | null;
                            /** @default 1 */
                            maxQuantity: number;
                            /** @default false */
                            editableAfterStart: boolean;
                        }[];
                        waitlist?: {
                            /** @description How many entries may wait for overlapping times. */
                            depth: number;
                            /** @default 24 */
                            offerHours: number;
                            /**
                             * @description When to invite an occupant to renew.
                             * @default 5
                             */
                            renewalDays: number;
                        };
                        /** @description When to mail the customer before a booking begins. */
                        reminders?: {
                            hoursBefore: number;
                        }[];
                        /** @description Where it is published: `site` is the booking site, `octo` is resellers. Absent: nowhere. */
                        channels?: ("site" | "octo")[];
                        /** @description Plain text. A blank line begins a paragraph. */
                        description?: string;
                        /** @description The first is its cover. */
                        pictures?: {
                            /** @description From `POST /v1/pictures`. */
                            id: string;
                            /** @description What it shows, for those who cannot see it. */
                            alt?: string;
                        }[];
                        /** @description By language. Whatever is not translated is shown as it was written. */
                        translations?: {
                            [key: string]: {
                                name?: string;
                                /** @description Plain text. A blank line begins a paragraph. */
                                description?: string;
                                /** @description Their names, by id. */
                                ticketTypes?: {
                                    [key: string]: string;
                                };
                                /** @description Their names, by id. */
                                addOns?: {
                                    [key: string]: string;
                                };
                                /** @description Their labels, by id. */
                                questions?: {
                                    [key: string]: string;
                                };
                                /** @description The questions' choices, by their original wording. */
                                choices?: {
                                    [key: string]: string;
                                };
                                /** @description The names of the price's rules, by their original wording. */
                                rates?: {
                                    [key: string]: string;
                                };
                            };
                        };
                        /** @description A visitor of the site may book now and pay on arrival. */
                        payAtDesk?: boolean;
                        /** @description For a quantity of one. Absent: free. */
                        price?: {
                            amount: number;
                            currency: string;
                            /**
                             * @description Required with nights timing. Otherwise the default is `booking`.
                             * @enum {string}
                             */
                            per?: "booking" | "hour" | "night";
                            /** @description The first that matches sets the amount. */
                            rules?: {
                                /** @description Takes the place of the price's amount where all the conditions hold. */
                                amount: number;
                                /** @description Shown on the lines that it prices, such as "Peak". */
                                name?: string;
                                /** @description The ticket type that it prices. Absent: the first. */
                                ticketType?: string;
                                days?: ("mon" | "tue" | "wed" | "thu" | "fri" | "sat" | "sun")[];
                                /** @description A time of day. Absent: midnight. */
                                from?: string;
                                /** @description A time before `from` is on the next day. */
                                to?: string;
                                /** @description Every year, with both ends. It may cross the year's end. */
                                season?: {
                                    from: string;
                                    to: string;
                                };
                                /** @description Once, with both ends. */
                                dates?: {
                                    /** Format: date */
                                    from: string;
                                    /** Format: date */
                                    to: string;
                                };
                                /**
                                 * Format: date-time
                                 * @description For sales made from this instant on.
                                 */
                                soldFrom?: string;
                                /**
                                 * Format: date-time
                                 * @description For sales made before this instant.
                                 */
                                soldBefore?: string;
                                /** @description For dates at least so many days after that of the sale. */
                                minDaysAhead?: number;
                                /** @description For dates at most so many days after that of the sale. */
                                maxDaysAhead?: number;
                                /** @description For stays at least this long. */
                                minNights?: number;
                                /** @description For bookings at least this long. */
                                minMinutes?: number;
                                /** @description For customers in this group. */
                                group?: string;
                            }[];
                        };
                        tax?: {
                            percent: number;
                            /** @description Whether prices already contain it. If not, it is added. */
                            included: boolean;
                        };
                        deposit?: {
                            /** @description Of the total. */
                            percent?: number;
                            /** @description For the whole booking, and never more than its total. */
                            amount?: number;
                            /** @default true */
                            refundable: boolean;
                            /** @description Save the payment method, and charge it the balance so many days before the start. */
                            chargeBalanceDaysBefore?: number;
                        };
                        /** @description The tier with the most hours that the customer still meets applies. Later than all: no refund. */
                        cancellation?: {
                            hoursBefore: number;
                            refundPercent: number;
                        }[];
                        /** @description A customer may move a booking until so long before it. Absent: while the best refund applies. */
                        changeCutoffHours?: number;
                        /** @description A customer may cancel paid stock for so many days after buying it. Absent: not at all. */
                        returnDays?: number;
                        /** @description Present: each booking needs the owner's approval. */
                        approval?: {
                            /**
                             * @description How long the owner has to answer.
                             * @default 24
                             */
                            hours: number;
                            /** @description Names the terms that a customer must accept, by address or version. */
                            terms?: string;
                        };
                        /** @description Asked of whoever books. */
                        questions?: {
                            id: string;
                            /** @description The wording that the customer sees. */
                            label: string;
                            /** @enum {string} */
                            type: "text" | "choice" | "number" | "date" | "consent";
                            /** @description For the type `choice`. */
                            choices?: string[];
                            /** @description It must be answered before checkout. A consent must be given. */
                            required?: boolean;
                            /**
                             * @description `ticket`: asked once for each of the quantity. Absent: `booking`.
                             * @enum {string}
                             */
                            per?: "booking" | "ticket";
                            /** @description The answer is the attendee's name, which the ticket and the door show. */
                            nameOnTicket?: boolean;
                        }[];
                        /** @description Start a confirmed booking when its time begins. */
                        startByClock?: boolean;
                        /** @description Complete a booking when its time ends, if nothing is owed. */
                        completeByClock?: boolean;
                        /** @description Complete a booking that has begun when a payment clears its balance. */
                        completeWhenPaid?: boolean;
                        /** @description Give back the rest of the time on completion or no-show. */
                        freeWhenFinished?: boolean;
                        /** @description A confirmed booking gets a ticket for each unit, to be scanned at the door. */
                        issuesTickets?: boolean;
                        /** @description Your own labels, up to 20. Not for personal data. */
                        metadata?: {
                            [key: string]: string;
                        };
                        /** @description It is active, and each draw has a resource that a customer can book. */
                        onSale: boolean;
                        /** @description Its resources that a customer cannot book. */
                        problems: {
                            /** @enum {string} */
                            code: "resource_deleted" | "resource_paused" | "resource_unlisted";
                            resourceId: string;
                            resourceName: string;
                        }[];
                        /** @description Present if the edit leaves bookings out of step. They stand until you move or cancel them. */
                        outOfStep?: {
                            /** @description Null: the edit is saved, but they could not be counted just now. */
                            count: number | null;
                            /** @description The path that lists them. */
                            list: string;
                        };
                    };
                };
            };
            201: {
                headers: {
                    /** @description Send it as If-Match with an edit. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: string;
                        name: string;
                        /** @description All or nothing. The first sets the zone and the grid. */
                        draws: {
                            resourceId?: string;
                            /** @description Any one of these that is free. */
                            anyOf?: string[];
                            /**
                             * @description With `anyOf`: the first that is free (the default), or the one with least booked that day.
                             * @enum {string}
                             */
                            choose?: "first" | "least_used";
                            /** @description With `anyOf`: a quantity may be shared among several of them, even where each holds more than one. */
                            split?: boolean;
                            /** @default 1 */
                            units: number;
                            /**
                             * @description Take each clock hour or day that the booking touches, or (stock) take the units for good.
                             * @enum {string}
                             */
                            per?: "hour" | "day" | "stock";
                        }[];
                        /**
                         * @default {
                         *       "type": "range"
                         *     }
                         */
                        timing: {
                            /** @enum {string} */
                            type: "range";
                            /** @description The shortest booking. */
                            minMinutes?: number;
                            /** @description The longest booking. */
                            maxMinutes?: number;
                        } | {
                            /** @enum {string} */
                            type: "grid";
                            durationMinutes: number;
                            stepMinutes: number;
                        } | {
                            /** @enum {string} */
                            type: "nights";
                            /** @default 15:00 */
                            checkIn: string;
                            /** @default 11:00 */
                            checkOut: string;
                            /** @description The shortest stay. */
                            minNights?: number;
                            /** @description The longest stay. */
                            maxNights?: number;
                            /** @description The days on which a stay may begin. */
                            checkInDays?: ("mon" | "tue" | "wed" | "thu" | "fri" | "sat" | "sun")[];
                        } | {
                            /** @enum {string} */
                            type: "slots";
                            slots: {
                                /** Format: date-time */
                                startsAt: string;
                                /** Format: date-time */
                                endsAt: string;
                                /** @default session */
                                kind: string;
                                /** @description Absent: the resources' capacity alone. */
                                capacity?: number;
                                /** @description An RFC 5545 rule. It keeps the wall-clock time in the first resource's zone. */
                                repeat?: string;
                            }[];
                            /**
                             * @description A slot of another kind cannot be held, and takes out any bookable slot that it overlaps.
                             * @default [
                             *       "session"
                             *     ]
                             */
                            bookableKinds: string[];
                        } | {
                            /** @enum {string} */
                            type: "stock";
                        };
                        /** @default 900 */
                        holdSeconds: number;
                        /** @default 0 */
                        bufferBeforeMinutes: number;
                        /** @default 0 */
                        bufferAfterMinutes: number;
                        /**
                         * @description 0 or less: unlimited.
                         * @default 0
                         */
                        perCustomerLimit: number;
                        /**
                         * @description What the limit counts: all bookings (the default), those with one start, those that start on one day, or those not yet over.
                         * @enum {string}
                         */
                        perCustomerLimitScope?: "total" | "start" | "day" | "upcoming";
                        /** @default 0 */
                        noticeMinutes: number;
                        /** @description How far ahead a booking may start. */
                        horizonDays?: number;
                        salesWindow?: {
                            /** Format: date-time */
                            opensAt?: string;
                            /** Format: date-time */
                            closesAt?: string;
                        };
                        /** @default true */
                        active: boolean;
                        /** @description Off sale, and left out of lists. Its bookings stand. */
                        archived?: boolean;
                        /** @description May be booked while it is running, as a day ticket may. */
                        lateEntry?: boolean;
                        /** @description Only the start and the end must lie in opening hours, as for a loan over a weekend. */
                        onlyEndsOpen?: boolean;
                        /** @description Only staff may book it. */
                        walkInOnly?: boolean;
                        /** @description How long before its start a ticket admits. Absent: 60. */
                        doorsOpenMinutes?: number;
                        /** @description They share the capacity. A hold that names none has the first. */
                        ticketTypes?: {
                            id: string;
                            name: string;
                            /** @description Takes the place of the price's amount. */
                            amount: number;
                        }[];
                        addOns?: {
                            id: string;
                            name: string;
                            /** @description In the price's currency, for each one. */
                            amount: number;
                            /**
                             * @description Absent: `booking`.
                             * @enum {string}
                             */
                            per?: "booking" | "night" | "hour" | "person" | "person_night";
                            /** @description A compulsory fee: every booking has it. */
                            required?: boolean;
                            /** @description Absent: the offering's. Null: none. */
                            tax?: {
                                percent: number;
                                /** @description Whether prices already contain it. If not, it is added. */
                                included: boolean;
                            } | null;
                            /** @default 1 */
                            maxQuantity: number;
                            /** @default false */
                            editableAfterStart: boolean;
                        }[];
                        waitlist?: {
                            /** @description How many entries may wait for overlapping times. */
                            depth: number;
                            /** @default 24 */
                            offerHours: number;
                            /**
                             * @description When to invite an occupant to renew.
                             * @default 5
                             */
                            renewalDays: number;
                        };
                        /** @description When to mail the customer before a booking begins. */
                        reminders?: {
                            hoursBefore: number;
                        }[];
                        /** @description Where it is published: `site` is the booking site, `octo` is resellers. Absent: nowhere. */
                        channels?: ("site" | "octo")[];
                        /** @description Plain text. A blank line begins a paragraph. */
                        description?: string;
                        /** @description The first is its cover. */
                        pictures?: {
                            /** @description From `POST /v1/pictures`. */
                            id: string;
                            /** @description What it shows, for those who cannot see it. */
                            alt?: string;
                        }[];
                        /** @description By language. Whatever is not translated is shown as it was written. */
                        translations?: {
                            [key: string]: {
                                name?: string;
                                /** @description Plain text. A blank line begins a paragraph. */
                                description?: string;
                                /** @description Their names, by id. */
                                ticketTypes?: {
                                    [key: string]: string;
                                };
                                /** @description Their names, by id. */
                                addOns?: {
                                    [key: string]: string;
                                };
                                /** @description Their labels, by id. */
                                questions?: {
                                    [key: string]: string;
                                };
                                /** @description The questions' choices, by their original wording. */
                                choices?: {
                                    [key: string]: string;
                                };
                                /** @description The names of the price's rules, by their original wording. */
                                rates?: {
                                    [key: string]: string;
                                };
                            };
                        };
                        /** @description A visitor of the site may book now and pay on arrival. */
                        payAtDesk?: boolean;
                        /** @description For a quantity of one. Absent: free. */
                        price?: {
                            amount: number;
                            currency: string;
                            /**
                             * @description Required with nights timing. Otherwise the default is `booking`.
                             * @enum {string}
                             */
                            per?: "booking" | "hour" | "night";
                            /** @description The first that matches sets the amount. */
                            rules?: {
                                /** @description Takes the place of the price's amount where all the conditions hold. */
                                amount: number;
                                /** @description Shown on the lines that it prices, such as "Peak". */
                                name?: string;
                                /** @description The ticket type that it prices. Absent: the first. */
                                ticketType?: string;
                                days?: ("mon" | "tue" | "wed" | "thu" | "fri" | "sat" | "sun")[];
                                /** @description A time of day. Absent: midnight. */
                                from?: string;
                                /** @description A time before `from` is on the next day. */
                                to?: string;
                                /** @description Every year, with both ends. It may cross the year's end. */
                                season?: {
                                    from: string;
                                    to: string;
                                };
                                /** @description Once, with both ends. */
                                dates?: {
                                    /** Format: date */
                                    from: string;
                                    /** Format: date */
                                    to: string;
                                };
                                /**
                                 * Format: date-time
                                 * @description For sales made from this instant on.
                                 */
                                soldFrom?: string;
                                /**
                                 * Format: date-time
                                 * @description For sales made before this instant.
                                 */
                                soldBefore?: string;
                                /** @description For dates at least so many days after that of the sale. */
                                minDaysAhead?: number;
                                /** @description For dates at most so many days after that of the sale. */
                                maxDaysAhead?: number;
                                /** @description For stays at least this long. */
                                minNights?: number;
                                /** @description For bookings at least this long. */
                                minMinutes?: number;
                                /** @description For customers in this group. */
                                group?: string;
                            }[];
                        };
                        tax?: {
                            percent: number;
                            /** @description Whether prices already contain it. If not, it is added. */
                            included: boolean;
                        };
                        deposit?: {
                            /** @description Of the total. */
                            percent?: number;
                            /** @description For the whole booking, and never more than its total. */
                            amount?: number;
                            /** @default true */
                            refundable: boolean;
                            /** @description Save the payment method, and charge it the balance so many days before the start. */
                            chargeBalanceDaysBefore?: number;
                        };
                        /** @description The tier with the most hours that the customer still meets applies. Later than all: no refund. */
                        cancellation?: {
                            hoursBefore: number;
                            refundPercent: number;
                        }[];
                        /** @description A customer may move a booking until so long before it. Absent: while the best refund applies. */
                        changeCutoffHours?: number;
                        /** @description A customer may cancel paid stock for so many days after buying it. Absent: not at all. */
                        returnDays?: number;
                        /** @description Present: each booking needs the owner's approval. */
                        approval?: {
                            /**
                             * @description How long the owner has to answer.
                             * @default 24
                             */
                            hours: number;
                            /** @description Names the terms that a customer must accept, by address or version. */
                            terms?: string;
                        };
                        /** @description Asked of whoever books. */
                        questions?: {
                            id: string;
                            /** @description The wording that the customer sees. */
                            label: string;
                            /** @enum {string} */
                            type: "text" | "choice" | "number" | "date" | "consent";
                            /** @description For the type `choice`. */
                            choices?: string[];
                            /** @description It must be answered before checkout. A consent must be given. */
                            required?: boolean;
                            /**
                             * @description `ticket`: asked once for each of the quantity. Absent: `booking`.
                             * @enum {string}
                             */
                            per?: "booking" | "ticket";
                            /** @description The answer is the attendee's name, which the ticket and the door show. */
                            nameOnTicket?: boolean;
                        }[];
                        /** @description Start a confirmed booking when its time begins. */
                        startByClock?: boolean;
                        /** @description Complete a booking when its time ends, if nothing is owed. */
                        completeByClock?: boolean;
                        /** @description Complete a booking that has begun when a payment clears its balance. */
                        completeWhenPaid?: boolean;
                        /** @description Give back the rest of the time on completion or no-show. */
                        freeWhenFinished?: boolean;
                        /** @description A confirmed booking gets a ticket for each unit, to be scanned at the door. */
                        issuesTickets?: boolean;
                        /** @description Your own labels, up to 20. Not for personal data. */
                        metadata?: {
                            [key: string]: string;
                        };
                        /** @description It is active, and each draw has a resource that a customer can book. */
                        onSale: boolean;
                        /** @description Its resources that a customer cannot book. */
                        problems: {
                            /** @enum {string} */
                            code: "resource_deleted" | "resource_paused" | "resource_unlisted";
                            resourceId: string;
                            resourceName: string;
                        }[];
                        /** @description Present if the edit leaves bookings out of step. They stand until you move or cancel them. */
                        outOfStep?: {
                            /** @description Null: the edit is saved, but they could not be counted just now. */
                            count: number | null;
                            /** @description The path that lists them. */
                            list: string;
                        };
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    patchOffering: {
        parameters: {
            query?: never;
            header?: {
                /** @description The ETag that you read. If it is stale, the answer is 412. */
                "If-Match"?: string;
                /** @description `*`: create, and never replace. */
                "If-None-Match"?: string;
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    name?: string | null;
                    draws?: {
                        resourceId?: string;
                        /** @description Any one of these that is free. */
                        anyOf?: string[];
                        /**
                         * @description With `anyOf`: the first that is free (the default), or the one with least booked that day.
                         * @enum {string}
                         */
                        choose?: "first" | "least_used";
                        /** @description With `anyOf`: a quantity may be shared among several of them, even where each holds more than one. */
                        split?: boolean;
                        /** @default 1 */
                        units?: number;
                        /**
                         * @description Take each clock hour or day that the booking touches, or (stock) take the units for good.
                         * @enum {string}
                         */
                        per?: "hour" | "day" | "stock";
                    }[] | null;
                    timing?: {
                        type?: "range" | "grid" | "nights" | "slots" | "stock" | null;
                        minMinutes?: number | null;
                        maxMinutes?: number | null;
                        durationMinutes?: number | null;
                        stepMinutes?: number | null;
                        checkIn?: string | null;
                        checkOut?: string | null;
                        minNights?: number | null;
                        maxNights?: number | null;
                        checkInDays?: ("mon" | "tue" | "wed" | "thu" | "fri" | "sat" | "sun")[] | null;
                        slots?: {
                            /** Format: date-time */
                            startsAt: string;
                            /** Format: date-time */
                            endsAt: string;
                            /** @default session */
                            kind?: string;
                            /** @description Absent: the resources' capacity alone. */
                            capacity?: number;
                            /** @description An RFC 5545 rule. It keeps the wall-clock time in the first resource's zone. */
                            repeat?: string;
                        }[] | null;
                        bookableKinds?: string[] | null;
                    } | null;
                    holdSeconds?: number | null;
                    bufferBeforeMinutes?: number | null;
                    bufferAfterMinutes?: number | null;
                    perCustomerLimit?: number | null;
                    perCustomerLimitScope?: ("total" | "start" | "day" | "upcoming") | null;
                    noticeMinutes?: number | null;
                    horizonDays?: number | null;
                    salesWindow?: {
                        opensAt?: string | null;
                        closesAt?: string | null;
                    } | null;
                    active?: boolean | null;
                    archived?: boolean | null;
                    lateEntry?: boolean | null;
                    onlyEndsOpen?: boolean | null;
                    walkInOnly?: boolean | null;
                    doorsOpenMinutes?: number | null;
                    ticketTypes?: {
                        id: string;
                        name: string;
                        /** @description Takes the place of the price's amount. */
                        amount: number;
                    }[] | null;
                    addOns?: {
                        id: string;
                        name: string;
                        /** @description In the price's currency, for each one. */
                        amount: number;
                        /**
                         * @description Absent: `booking`.
                         * @enum {string}
                         */
                        per?: "booking" | "night" | "hour" | "person" | "person_night";
                        /** @description A compulsory fee: every booking has it. */
                        required?: boolean;
                        /** @description Absent: the offering's. Null: none. */
                        tax?: {
                            percent: number;
                            /** @description Whether prices already contain it. If not, it is added. */
                            included: boolean;
                        } | null;
                        /** @default 1 */
                        maxQuantity?: number;
                        /** @default false */
                        editableAfterStart?: boolean;
                    }[] | null;
                    waitlist?: {
                        depth?: number | null;
                        offerHours?: number | null;
                        renewalDays?: number | null;
                    } | null;
                    reminders?: {
                        hoursBefore: number;
                    }[] | null;
                    channels?: ("site" | "octo")[] | null;
                    description?: string | null;
                    pictures?: {
                        /** @description From `POST /v1/pictures`. */
                        id: string;
                        /** @description What it shows, for those who cannot see it. */
                        alt?: string;
                    }[] | null;
                    translations?: {
                        [key: string]: {
                            name?: string;
                            /** @description Plain text. A blank line begins a paragraph. */
                            description?: string;
                            /** @description Their names, by id. */
                            ticketTypes?: {
                                [key: string]: string;
                            };
                            /** @description Their names, by id. */
                            addOns?: {
                                [key: string]: string;
                            };
                            /** @description Their labels, by id. */
                            questions?: {
                                [key: string]: string;
                            };
                            /** @description The questions' choices, by their original wording. */
                            choices?: {
                                [key: string]: string;
                            };
                            /** @description The names of the price's rules, by their original wording. */
                            rates?: {
                                [key: string]: string;
                            };
                        } | null;
                    } | null;
                    payAtDesk?: boolean | null;
                    price?: {
                        amount?: number | null;
                        currency?: string | null;
                        per?: ("booking" | "hour" | "night") | null;
                        rules?: {
                            /** @description Takes the place of the price's amount where all the conditions hold. */
                            amount: number;
                            /** @description Shown on the lines that it prices, such as "Peak". */
                            name?: string;
                            /** @description The ticket type that it prices. Absent: the first. */
                            ticketType?: string;
                            days?: ("mon" | "tue" | "wed" | "thu" | "fri" | "sat" | "sun")[];
                            /** @description A time of day. Absent: midnight. */
                            from?: string;
                            /** @description A time before `from` is on the next day. */
                            to?: string;
                            /** @description Every year, with both ends. It may cross the year's end. */
                            season?: {
                                from: string;
                                to: string;
                            };
                            /** @description Once, with both ends. */
                            dates?: {
                                /** Format: date */
                                from: string;
                                /** Format: date */
                                to: string;
                            };
                            /**
                             * Format: date-time
                             * @description For sales made from this instant on.
                             */
                            soldFrom?: string;
                            /**
                             * Format: date-time
                             * @description For sales made before this instant.
                             */
                            soldBefore?: string;
                            /** @description For dates at least so many days after that of the sale. */
                            minDaysAhead?: number;
                            /** @description For dates at most so many days after that of the sale. */
                            maxDaysAhead?: number;
                            /** @description For stays at least this long. */
                            minNights?: number;
                            /** @description For bookings at least this long. */
                            minMinutes?: number;
                            /** @description For customers in this group. */
                            group?: string;
                        }[] | null;
                    } | null;
                    tax?: {
                        percent?: number | null;
                        included?: boolean | null;
                    } | null;
                    deposit?: {
                        percent?: number | null;
                        amount?: number | null;
                        refundable?: boolean | null;
                        chargeBalanceDaysBefore?: number | null;
                    } | null;
                    cancellation?: {
                        hoursBefore: number;
                        refundPercent: number;
                    }[] | null;
                    changeCutoffHours?: number | null;
                    returnDays?: number | null;
                    approval?: {
                        hours?: number | null;
                        terms?: string | null;
                    } | null;
                    questions?: {
                        id: string;
                        /** @description The wording that the customer sees. */
                        label: string;
                        /** @enum {string} */
                        type: "text" | "choice" | "number" | "date" | "consent";
                        /** @description For the type `choice`. */
                        choices?: string[];
                        /** @description It must be answered before checkout. A consent must be given. */
                        required?: boolean;
                        /**
                         * @description `ticket`: asked once for each of the quantity. Absent: `booking`.
                         * @enum {string}
                         */
                        per?: "booking" | "ticket";
                        /** @description The answer is the attendee's name, which the ticket and the door show. */
                        nameOnTicket?: boolean;
                    }[] | null;
                    startByClock?: boolean | null;
                    completeByClock?: boolean | null;
                    completeWhenPaid?: boolean | null;
                    freeWhenFinished?: boolean | null;
                    issuesTickets?: boolean | null;
                    metadata?: {
                        [key: string]: string | null;
                    } | null;
                    /** @description May be sent back as it was read. */
                    readonly id?: unknown;
                    /** @description May be sent back as it was read. */
                    readonly outOfStep?: unknown;
                    /** @description May be sent back as it was read. */
                    readonly onSale?: unknown;
                    /** @description May be sent back as it was read. */
                    readonly problems?: unknown;
                };
                "application/merge-patch+json": {
                    name?: string | null;
                    draws?: {
                        resourceId?: string;
                        /** @description Any one of these that is free. */
                        anyOf?: string[];
                        /**
                         * @description With `anyOf`: the first that is free (the default), or the one with least booked that day.
                         * @enum {string}
                         */
                        choose?: "first" | "least_used";
                        /** @description With `anyOf`: a quantity may be shared among several of them, even where each holds more than one. */
                        split?: boolean;
                        /** @default 1 */
                        units?: number;
                        /**
                         * @description Take each clock hour or day that the booking touches, or (stock) take the units for good.
                         * @enum {string}
                         */
                        per?: "hour" | "day" | "stock";
                    }[] | null;
                    timing?: {
                        type?: "range" | "grid" | "nights" | "slots" | "stock" | null;
                        minMinutes?: number | null;
                        maxMinutes?: number | null;
                        durationMinutes?: number | null;
                        stepMinutes?: number | null;
                        checkIn?: string | null;
                        checkOut?: string | null;
                        minNights?: number | null;
                        maxNights?: number | null;
                        checkInDays?: ("mon" | "tue" | "wed" | "thu" | "fri" | "sat" | "sun")[] | null;
                        slots?: {
                            /** Format: date-time */
                            startsAt: string;
                            /** Format: date-time */
                            endsAt: string;
                            /** @default session */
                            kind?: string;
                            /** @description Absent: the resources' capacity alone. */
                            capacity?: number;
                            /** @description An RFC 5545 rule. It keeps the wall-clock time in the first resource's zone. */
                            repeat?: string;
                        }[] | null;
                        bookableKinds?: string[] | null;
                    } | null;
                    holdSeconds?: number | null;
                    bufferBeforeMinutes?: number | null;
                    bufferAfterMinutes?: number | null;
                    perCustomerLimit?: number | null;
                    perCustomerLimitScope?: ("total" | "start" | "day" | "upcoming") | null;
                    noticeMinutes?: number | null;
                    horizonDays?: number | null;
                    salesWindow?: {
                        opensAt?: string | null;
                        closesAt?: string | null;
                    } | null;
                    active?: boolean | null;
                    archived?: boolean | null;
                    lateEntry?: boolean | null;
                    onlyEndsOpen?: boolean | null;
                    walkInOnly?: boolean | null;
                    doorsOpenMinutes?: number | null;
                    ticketTypes?: {
                        id: string;
                        name: string;
                        /** @description Takes the place of the price's amount. */
                        amount: number;
                    }[] | null;
                    addOns?: {
                        id: string;
                        name: string;
                        /** @description In the price's currency, for each one. */
                        amount: number;
                        /**
                         * @description Absent: `booking`.
                         * @enum {string}
                         */
                        per?: "booking" | "night" | "hour" | "person" | "person_night";
                        /** @description A compulsory fee: every booking has it. */
                        required?: boolean;
                        /** @description Absent: the offering's. Null: none. */
                        tax?: {
                            percent: number;
                            /** @description Whether prices already contain it. If not, it is added. */
                            included: boolean;
                        } | null;
                        /** @default 1 */
                        maxQuantity?: number;
                        /** @default false */
                        editableAfterStart?: boolean;
                    }[] | null;
                    waitlist?: {
                        depth?: number | null;
                        offerHours?: number | null;
                        renewalDays?: number | null;
                    } | null;
                    reminders?: {
                        hoursBefore: number;
                    }[] | null;
                    channels?: ("site" | "octo")[] | null;
                    description?: string | null;
                    pictures?: {
                        /** @description From `POST /v1/pictures`. */
                        id: string;
                        /** @description What it shows, for those who cannot see it. */
                        alt?: string;
                    }[] | null;
                    translations?: {
                        [key: string]: {
                            name?: string;
                            /** @description Plain text. A blank line begins a paragraph. */
                            description?: string;
                            /** @description Their names, by id. */
                            ticketTypes?: {
                                [key: string]: string;
                            };
                            /** @description Their names, by id. */
                            addOns?: {
                                [key: string]: string;
                            };
                            /** @description Their labels, by id. */
                            questions?: {
                                [key: string]: string;
                            };
                            /** @description The questions' choices, by their original wording. */
                            choices?: {
                                [key: string]: string;
                            };
                            /** @description The names of the price's rules, by their original wording. */
                            rates?: {
                                [key: string]: string;
                            };
                        } | null;
                    } | null;
                    payAtDesk?: boolean | null;
                    price?: {
                        amount?: number | null;
                        currency?: string | null;
                        per?: ("booking" | "hour" | "night") | null;
                        rules?: {
                            /** @description Takes the place of the price's amount where all the conditions hold. */
                            amount: number;
                            /** @description Shown on the lines that it prices, such as "Peak". */
                            name?: string;
                            /** @description The ticket type that it prices. Absent: the first. */
                            ticketType?: string;
                            days?: ("mon" | "tue" | "wed" | "thu" | "fri" | "sat" | "sun")[];
                            /** @description A time of day. Absent: midnight. */
                            from?: string;
                            /** @description A time before `from` is on the next day. */
                            to?: string;
                            /** @description Every year, with both ends. It may cross the year's end. */
                            season?: {
                                from: string;
                                to: string;
                            };
                            /** @description Once, with both ends. */
                            dates?: {
                                /** Format: date */
                                from: string;
                                /** Format: date */
                                to: string;
                            };
                            /**
                             * Format: date-time
                             * @description For sales made from this instant on.
                             */
                            soldFrom?: string;
                            /**
                             * Format: date-time
                             * @description For sales made before this instant.
                             */
                            soldBefore?: string;
                            /** @description For dates at least so many days after that of the sale. */
                            minDaysAhead?: number;
                            /** @description For dates at most so many days after that of the sale. */
                            maxDaysAhead?: number;
                            /** @description For stays at least this long. */
                            minNights?: number;
                            /** @description For bookings at least this long. */
                            minMinutes?: number;
                            /** @description For customers in this group. */
                            group?: string;
                        }[] | null;
                    } | null;
                    tax?: {
                        percent?: number | null;
                        included?: boolean | null;
                    } | null;
                    deposit?: {
                        percent?: number | null;
                        amount?: number | null;
                        refundable?: boolean | null;
                        chargeBalanceDaysBefore?: number | null;
                    } | null;
                    cancellation?: {
                        hoursBefore: number;
                        refundPercent: number;
                    }[] | null;
                    changeCutoffHours?: number | null;
                    returnDays?: number | null;
                    approval?: {
                        hours?: number | null;
                        terms?: string | null;
                    } | null;
                    questions?: {
                        id: string;
                        /** @description The wording that the customer sees. */
                        label: string;
                        /** @enum {string} */
                        type: "text" | "choice" | "number" | "date" | "consent";
                        /** @description For the type `choice`. */
                        choices?: string[];
                        /** @description It must be answered before checkout. A consent must be given. */
                        required?: boolean;
                        /**
                         * @description `ticket`: asked once for each of the quantity. Absent: `booking`.
                         * @enum {string}
                         */
                        per?: "booking" | "ticket";
                        /** @description The answer is the attendee's name, which the ticket and the door show. */
                        nameOnTicket?: boolean;
                    }[] | null;
                    startByClock?: boolean | null;
                    completeByClock?: boolean | null;
                    completeWhenPaid?: boolean | null;
                    freeWhenFinished?: boolean | null;
                    issuesTickets?: boolean | null;
                    metadata?: {
                        [key: string]: string | null;
                    } | null;
                    /** @description May be sent back as it was read. */
                    readonly id?: unknown;
                    /** @description May be sent back as it was read. */
                    readonly outOfStep?: unknown;
                    /** @description May be sent back as it was read. */
                    readonly onSale?: unknown;
                    /** @description May be sent back as it was read. */
                    readonly problems?: unknown;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    /** @description Send it as If-Match with an edit. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: string;
                        name: string;
                        /** @description All or nothing. The first sets the zone and the grid. */
                        draws: {
                            resourceId?: string;
                            /** @description Any one of these that is free. */
                            anyOf?: string[];
                            /**
                             * @description With `anyOf`: the first that is free (the default), or the one with least booked that day.
                             * @enum {string}
                             */
                            choose?: "first" | "least_used";
                            /** @description With `anyOf`: a quantity may be shared among several of them, even where each holds more than one. */
                            split?: boolean;
                            /** @default 1 */
                            units: number;
                            /**
                             * @description Take each clock hour or day that the booking touches, or (stock) take the units for good.
                             * @enum {string}
                             */
                            per?: "hour" | "day" | "stock";
                        }[];
                        /**
                         * @default {
                         *       "type": "range"
                         *     }
                         */
                        timing: {
                            /** @enum {string} */
                            type: "range";
                            /** @description The shortest booking. */
                            minMinutes?: number;
                            /** @description The longest booking. */
                            maxMinutes?: number;
                        } | {
                            /** @enum {string} */
                            type: "grid";
                            durationMinutes: number;
                            stepMinutes: number;
                        } | {
                            /** @enum {string} */
                            type: "nights";
                            /** @default 15:00 */
                            checkIn: string;
                            /** @default 11:00 */
                            checkOut: string;
                            /** @description The shortest stay. */
                            minNights?: number;
                            /** @description The longest stay. */
                            maxNights?: number;
                            /** @description The days on which a stay may begin. */
                            checkInDays?: ("mon" | "tue" | "wed" | "thu" | "fri" | "sat" | "sun")[];
                        } | {
                            /** @enum {string} */
                            type: "slots";
                            slots: {
                                /** Format: date-time */
                                startsAt: string;
                                /** Format: date-time */
                                endsAt: string;
                                /** @default session */
                                kind: string;
                                /** @description Absent: the resources' capacity alone. */
                                capacity?: number;
                                /** @description An RFC 5545 rule. It keeps the wall-clock time in the first resource's zone. */
                                repeat?: string;
                            }[];
                            /**
                             * @description A slot of another kind cannot be held, and takes out any bookable slot that it overlaps.
                             * @default [
                             *       "session"
                             *     ]
                             */
                            bookableKinds: string[];
                        } | {
                            /** @enum {string} */
                            type: "stock";
                        };
                        /** @default 900 */
                        holdSeconds: number;
                        /** @default 0 */
                        bufferBeforeMinutes: number;
                        /** @default 0 */
                        bufferAfterMinutes: number;
                        /**
                         * @description 0 or less: unlimited.
                         * @default 0
                         */
                        perCustomerLimit: number;
                        /**
                         * @description What the limit counts: all bookings (the default), those with one start, those that start on one day, or those not yet over.
                         * @enum {string}
                         */
                        perCustomerLimitScope?: "total" | "start" | "day" | "upcoming";
                        /** @default 0 */
                        noticeMinutes: number;
                        /** @description How far ahead a booking may start. */
                        horizonDays?: number;
                        salesWindow?: {
                            /** Format: date-time */
                            opensAt?: string;
                            /** Format: date-time */
                            closesAt?: string;
                        };
                        /** @default true */
                        active: boolean;
                        /** @description Off sale, and left out of lists. Its bookings stand. */
                        archived?: boolean;
                        /** @description May be booked while it is running, as a day ticket may. */
                        lateEntry?: boolean;
                        /** @description Only the start and the end must lie in opening hours, as for a loan over a weekend. */
                        onlyEndsOpen?: boolean;
                        /** @description Only staff may book it. */
                        walkInOnly?: boolean;
                        /** @description How long before its start a ticket admits. Absent: 60. */
                        doorsOpenMinutes?: number;
                        /** @description They share the capacity. A hold that names none has the first. */
                        ticketTypes?: {
                            id: string;
                            name: string;
                            /** @description Takes the place of the price's amount. */
                            amount: number;
                        }[];
                        addOns?: {
                            id: string;
                            name: string;
                            /** @description In the price's currency, for each one. */
                            amount: number;
                            /**
                             * @description Absent: `booking`.
                             * @enum {string}
                             */
                            per?: "booking" | "night" | "hour" | "person" | "person_night";
                            /** @description A compulsory fee: every booking has it. */
                            required?: boolean;
                            /** @description Absent: the offering's. Null: none. */
                            tax?: {
                                percent: number;
                                /** @description Whether prices already contain it. If not, it is added. */
                                included: boolean;
                            } | null;
                            /** @default 1 */
                            maxQuantity: number;
                            /** @default false */
                            editableAfterStart: boolean;
                        }[];
                        waitlist?: {
                            /** @description How many entries may wait for overlapping times. */
                            depth: number;
                            /** @default 24 */
                            offerHours: number;
                            /**
                             * @description When to invite an occupant to renew.
                             * @default 5
                             */
                            renewalDays: number;
                        };
                        /** @description When to mail the customer before a booking begins. */
                        reminders?: {
                            hoursBefore: number;
                        }[];
                        /** @description Where it is published: `site` is the booking site, `octo` is resellers. Absent: nowhere. */
                        channels?: ("site" | "octo")[];
                        /** @description Plain text. A blank line begins a paragraph. */
                        description?: string;
                        /** @description The first is its cover. */
                        pictures?: {
                            /** @description From `POST /v1/pictures`. */
                            id: string;
                            /** @description What it shows, for those who cannot see it. */
                            alt?: string;
                        }[];
                        /** @description By language. Whatever is not translated is shown as it was written. */
                        translations?: {
                            [key: string]: {
                                name?: string;
                                /** @description Plain text. A blank line begins a paragraph. */
                                description?: string;
                                /** @description Their names, by id. */
                                ticketTypes?: {
                                    [key: string]: string;
                                };
                                /** @description Their names, by id. */
                                addOns?: {
                                    [key: string]: string;
                                };
                                /** @description Their labels, by id. */
                                questions?: {
                                    [key: string]: string;
                                };
                                /** @description The questions' choices, by their original wording. */
                                choices?: {
                                    [key: string]: string;
                                };
                                /** @description The names of the price's rules, by their original wording. */
                                rates?: {
                                    [key: string]: string;
                                };
                            };
                        };
                        /** @description A visitor of the site may book now and pay on arrival. */
                        payAtDesk?: boolean;
                        /** @description For a quantity of one. Absent: free. */
                        price?: {
                            amount: number;
                            currency: string;
                            /**
                             * @description Required with nights timing. Otherwise the default is `booking`.
                             * @enum {string}
                             */
                            per?: "booking" | "hour" | "night";
                            /** @description The first that matches sets the amount. */
                            rules?: {
                                /** @description Takes the place of the price's amount where all the conditions hold. */
                                amount: number;
                                /** @description Shown on the lines that it prices, such as "Peak". */
                                name?: string;
                                /** @description The ticket type that it prices. Absent: the first. */
                                ticketType?: string;
                                days?: ("mon" | "tue" | "wed" | "thu" | "fri" | "sat" | "sun")[];
                                /** @description A time of day. Absent: midnight. */
                                from?: string;
                                /** @description A time before `from` is on the next day. */
                                to?: string;
                                /** @description Every year, with both ends. It may cross the year's end. */
                                season?: {
                                    from: string;
                                    to: string;
                                };
                                /** @description Once, with both ends. */
                                dates?: {
                                    /** Format: date */
                                    from: string;
                                    /** Format: date */
                                    to: string;
                                };
                                /**
                                 * Format: date-time
                                 * @description For sales made from this instant on.
                                 */
                                soldFrom?: string;
                                /**
                                 * Format: date-time
                                 * @description For sales made before this instant.
                                 */
                                soldBefore?: string;
                                /** @description For dates at least so many days after that of the sale. */
                                minDaysAhead?: number;
                                /** @description For dates at most so many days after that of the sale. */
                                maxDaysAhead?: number;
                                /** @description For stays at least this long. */
                                minNights?: number;
                                /** @description For bookings at least this long. */
                                minMinutes?: number;
                                /** @description For customers in this group. */
                                group?: string;
                            }[];
                        };
                        tax?: {
                            percent: number;
                            /** @description Whether prices already contain it. If not, it is added. */
                            included: boolean;
                        };
                        deposit?: {
                            /** @description Of the total. */
                            percent?: number;
                            /** @description For the whole booking, and never more than its total. */
                            amount?: number;
                            /** @default true */
                            refundable: boolean;
                            /** @description Save the payment method, and charge it the balance so many days before the start. */
                            chargeBalanceDaysBefore?: number;
                        };
                        /** @description The tier with the most hours that the customer still meets applies. Later than all: no refund. */
                        cancellation?: {
                            hoursBefore: number;
                            refundPercent: number;
                        }[];
                        /** @description A customer may move a booking until so long before it. Absent: while the best refund applies. */
                        changeCutoffHours?: number;
                        /** @description A customer may cancel paid stock for so many days after buying it. Absent: not at all. */
                        returnDays?: number;
                        /** @description Present: each booking needs the owner's approval. */
                        approval?: {
                            /**
                             * @description How long the owner has to answer.
                             * @default 24
                             */
                            hours: number;
                            /** @description Names the terms that a customer must accept, by address or version. */
                            terms?: string;
                        };
                        /** @description Asked of whoever books. */
                        questions?: {
                            id: string;
                            /** @description The wording that the customer sees. */
                            label: string;
                            /** @enum {string} */
                            type: "text" | "choice" | "number" | "date" | "consent";
                            /** @description For the type `choice`. */
                            choices?: string[];
                            /** @description It must be answered before checkout. A consent must be given. */
                            required?: boolean;
                            /**
                             * @description `ticket`: asked once for each of the quantity. Absent: `booking`.
                             * @enum {string}
                             */
                            per?: "booking" | "ticket";
                            /** @description The answer is the attendee's name, which the ticket and the door show. */
                            nameOnTicket?: boolean;
                        }[];
                        /** @description Start a confirmed booking when its time begins. */
                        startByClock?: boolean;
                        /** @description Complete a booking when its time ends, if nothing is owed. */
                        completeByClock?: boolean;
                        /** @description Complete a booking that has begun when a payment clears its balance. */
                        completeWhenPaid?: boolean;
                        /** @description Give back the rest of the time on completion or no-show. */
                        freeWhenFinished?: boolean;
                        /** @description A confirmed booking gets a ticket for each unit, to be scanned at the door. */
                        issuesTickets?: boolean;
                        /** @description Your own labels, up to 20. Not for personal data. */
                        metadata?: {
                            [key: string]: string;
                        };
                        /** @description It is active, and each draw has a resource that a customer can book. */
                        onSale: boolean;
                        /** @description Its resources that a customer cannot book. */
                        problems: {
                            /** @enum {string} */
                            code: "resource_deleted" | "resource_paused" | "resource_unlisted";
                            resourceId: string;
                            resourceName: string;
                        }[];
                        /** @description Present if the edit leaves bookings out of step. They stand until you move or cancel them. */
                        outOfStep?: {
                            /** @description Null: the edit is saved, but they could not be counted just now. */
                            count: number | null;
                            /** @description The path that lists them. */
                            list: string;
                        };
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listOfferings: {
        parameters: {
            query?: {
                limit?: number;
                /** @description The `next` of the page before. */
                after?: string;
                resourceId?: string;
                active?: boolean;
                /** @description For staff: the archived ones, instead of the others. */
                archived?: boolean;
            };
            header?: {
                /** @description The Log-Position of a write that this read must see. */
                "Min-Log-Position"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: {
                            id: string;
                            name: string;
                            /** @description All or nothing. The first sets the zone and the grid. */
                            draws: {
                                resourceId?: string;
                                /** @description Any one of these that is free. */
                                anyOf?: string[];
                                /**
                                 * @description With `anyOf`: the first that is free (the default), or the one with least booked that day.
                                 * @enum {string}
                                 */
                                choose?: "first" | "least_used";
                                /** @description With `anyOf`: a quantity may be shared among several of them, even where each holds more than one. */
                                split?: boolean;
                                /** @default 1 */
                                units: number;
                                /**
                                 * @description Take each clock hour or day that the booking touches, or (stock) take the units for good.
                                 * @enum {string}
                                 */
                                per?: "hour" | "day" | "stock";
                            }[];
                            /**
                             * @default {
                             *       "type": "range"
                             *     }
                             */
                            timing: {
                                /** @enum {string} */
                                type: "range";
                                /** @description The shortest booking. */
                                minMinutes?: number;
                                /** @description The longest booking. */
                                maxMinutes?: number;
                            } | {
                                /** @enum {string} */
                                type: "grid";
                                durationMinutes: number;
                                stepMinutes: number;
                            } | {
                                /** @enum {string} */
                                type: "nights";
                                /** @default 15:00 */
                                checkIn: string;
                                /** @default 11:00 */
                                checkOut: string;
                                /** @description The shortest stay. */
                                minNights?: number;
                                /** @description The longest stay. */
                                maxNights?: number;
                                /** @description The days on which a stay may begin. */
                                checkInDays?: ("mon" | "tue" | "wed" | "thu" | "fri" | "sat" | "sun")[];
                            } | {
                                /** @enum {string} */
                                type: "slots";
                                slots: {
                                    /** Format: date-time */
                                    startsAt: string;
                                    /** Format: date-time */
                                    endsAt: string;
                                    /** @default session */
                                    kind: string;
                                    /** @description Absent: the resources' capacity alone. */
                                    capacity?: number;
                                    /** @description An RFC 5545 rule. It keeps the wall-clock time in the first resource's zone. */
                                    repeat?: string;
                                }[];
                                /**
                                 * @description A slot of another kind cannot be held, and takes out any bookable slot that it overlaps.
                                 * @default [
                                 *       "session"
                                 *     ]
                                 */
                                bookableKinds: string[];
                            } | {
                                /** @enum {string} */
                                type: "stock";
                            };
                            /** @default 900 */
                            holdSeconds: number;
                            /** @default 0 */
                            bufferBeforeMinutes: number;
                            /** @default 0 */
                            bufferAfterMinutes: number;
                            /**
                             * @description 0 or less: unlimited.
                             * @default 0
                             */
                            perCustomerLimit: number;
                            /**
                             * @description What the limit counts: all bookings (the default), those with one start, those that start on one day, or those not yet over.
                             * @enum {string}
                             */
                            perCustomerLimitScope?: "total" | "start" | "day" | "upcoming";
                            /** @default 0 */
                            noticeMinutes: number;
                            /** @description How far ahead a booking may start. */
                            horizonDays?: number;
                            salesWindow?: {
                                /** Format: date-time */
                                opensAt?: string;
                                /** Format: date-time */
                                closesAt?: string;
                            };
                            /** @default true */
                            active: boolean;
                            /** @description Off sale, and left out of lists. Its bookings stand. */
                            archived?: boolean;
                            /** @description May be booked while it is running, as a day ticket may. */
                            lateEntry?: boolean;
                            /** @description Only the start and the end must lie in opening hours, as for a loan over a weekend. */
                            onlyEndsOpen?: boolean;
                            /** @description Only staff may book it. */
                            walkInOnly?: boolean;
                            /** @description How long before its start a ticket admits. Absent: 60. */
                            doorsOpenMinutes?: number;
                            /** @description They share the capacity. A hold that names none has the first. */
                            ticketTypes?: {
                                id: string;
                                name: string;
                                /** @description Takes the place of the price's amount. */
                                amount: number;
                            }[];
                            addOns?: {
                                id: string;
                                name: string;
                                /** @description In the price's currency, for each one. */
                                amount: number;
                                /**
                                 * @description Absent: `booking`.
                                 * @enum {string}
                                 */
                                per?: "booking" | "night" | "hour" | "person" | "person_night";
                                /** @description A compulsory fee: every booking has it. */
                                required?: boolean;
                                /** @description Absent: the offering's. Null: none. */
                                tax?: {
                                    percent: number;
                                    /** @description Whether prices already contain it. If not, it is added. */
                                    included: boolean;
                                } | null;
                                /** @default 1 */
                                maxQuantity: number;
                                /** @default false */
                                editableAfterStart: boolean;
                            }[];
                            waitlist?: {
                                /** @description How many entries may wait for overlapping times. */
                                depth: number;
                                /** @default 24 */
                                offerHours: number;
                                /**
                                 * @description When to invite an occupant to renew.
                                 * @default 5
                                 */
                                renewalDays: number;
                            };
                            /** @description When to mail the customer before a booking begins. */
                            reminders?: {
                                hoursBefore: number;
                            }[];
                            /** @description Where it is published: `site` is the booking site, `octo` is resellers. Absent: nowhere. */
                            channels?: ("site" | "octo")[];
                            /** @description Plain text. A blank line begins a paragraph. */
                            description?: string;
                            /** @description The first is its cover. */
                            pictures?: {
                                /** @description From `POST /v1/pictures`. */
                                id: string;
                                /** @description What it shows, for those who cannot see it. */
                                alt?: string;
                            }[];
                            /** @description By language. Whatever is not translated is shown as it was written. */
                            translations?: {
                                [key: string]: {
                                    name?: string;
                                    /** @description Plain text. A blank line begins a paragraph. */
                                    description?: string;
                                    /** @description Their names, by id. */
                                    ticketTypes?: {
                                        [key: string]: string;
                                    };
                                    /** @description Their names, by id. */
                                    addOns?: {
                                        [key: string]: string;
                                    };
                                    /** @description Their labels, by id. */
                                    questions?: {
                                        [key: string]: string;
                                    };
                                    /** @description The questions' choices, by their original wording. */
                                    choices?: {
                                        [key: string]: string;
                                    };
                                    /** @description The names of the price's rules, by their original wording. */
                                    rates?: {
                                        [key: string]: string;
                                    };
                                };
                            };
                            /** @description A visitor of the site may book now and pay on arrival. */
                            payAtDesk?: boolean;
                            /** @description For a quantity of one. Absent: free. */
                            price?: {
                                amount: number;
                                currency: string;
                                /**
                                 * @description Required with nights timing. Otherwise the default is `booking`.
                                 * @enum {string}
                                 */
                                per?: "booking" | "hour" | "night";
                                /** @description The first that matches sets the amount. */
                                rules?: {
                                    /** @description Takes the place of the price's amount where all the conditions hold. */
                                    amount: number;
                                    /** @description Shown on the lines that it prices, such as "Peak". */
                                    name?: string;
                                    /** @description The ticket type that it prices. Absent: the first. */
                                    ticketType?: string;
                                    days?: ("mon" | "tue" | "wed" | "thu" | "fri" | "sat" | "sun")[];
                                    /** @description A time of day. Absent: midnight. */
                                    from?: string;
                                    /** @description A time before `from` is on the next day. */
                                    to?: string;
                                    /** @description Every year, with both ends. It may cross the year's end. */
                                    season?: {
                                        from: string;
                                        to: string;
                                    };
                                    /** @description Once, with both ends. */
                                    dates?: {
                                        /** Format: date */
                                        from: string;
                                        /** Format: date */
                                        to: string;
                                    };
                                    /**
                                     * Format: date-time
                                     * @description For sales made from this instant on.
                                     */
                                    soldFrom?: string;
                                    /**
                                     * Format: date-time
                                     * @description For sales made before this instant.
                                     */
                                    soldBefore?: string;
                                    /** @description For dates at least so many days after that of the sale. */
                                    minDaysAhead?: number;
                                    /** @description For dates at most so many days after that of the sale. */
                                    maxDaysAhead?: number;
                                    /** @description For stays at least this long. */
                                    minNights?: number;
                                    /** @description For bookings at least this long. */
                                    minMinutes?: number;
                                    /** @description For customers in this group. */
                                    group?: string;
                                }[];
                            };
                            tax?: {
                                percent: number;
                                /** @description Whether prices already contain it. If not, it is added. */
                                included: boolean;
                            };
                            deposit?: {
                                /** @description Of the total. */
                                percent?: number;
                                /** @description For the whole booking, and never more than its total. */
                                amount?: number;
                                /** @default true */
                                refundable: boolean;
                                /** @description Save the payment method, and charge it the balance so many days before the start. */
                                chargeBalanceDaysBefore?: number;
                            };
                            /** @description The tier with the most hours that the customer still meets applies. Later than all: no refund. */
                            cancellation?: {
                                hoursBefore: number;
                                refundPercent: number;
                            }[];
                            /** @description A customer may move a booking until so long before it. Absent: while the best refund applies. */
                            changeCutoffHours?: number;
                            /** @description A customer may cancel paid stock for so many days after buying it. Absent: not at all. */
                            returnDays?: number;
                            /** @description Present: each booking needs the owner's approval. */
                            approval?: {
                                /**
                                 * @description How long the owner has to answer.
                                 * @default 24
                                 */
                                hours: number;
                                /** @description Names the terms that a customer must accept, by address or version. */
                                terms?: string;
                            };
                            /** @description Asked of whoever books. */
                            questions?: {
                                id: string;
                                /** @description The wording that the customer sees. */
                                label: string;
                                /** @enum {string} */
                                type: "text" | "choice" | "number" | "date" | "consent";
                                /** @description For the type `choice`. */
                                choices?: string[];
                                /** @description It must be answered before checkout. A consent must be given. */
                                required?: boolean;
                                /**
                                 * @description `ticket`: asked once for each of the quantity. Absent: `booking`.
                                 * @enum {string}
                                 */
                                per?: "booking" | "ticket";
                                /** @description The answer is the attendee's name, which the ticket and the door show. */
                                nameOnTicket?: boolean;
                            }[];
                            /** @description Start a confirmed booking when its time begins. */
                            startByClock?: boolean;
                            /** @description Complete a booking when its time ends, if nothing is owed. */
                            completeByClock?: boolean;
                            /** @description Complete a booking that has begun when a payment clears its balance. */
                            completeWhenPaid?: boolean;
                            /** @description Give back the rest of the time on completion or no-show. */
                            freeWhenFinished?: boolean;
                            /** @description A confirmed booking gets a ticket for each unit, to be scanned at the door. */
                            issuesTickets?: boolean;
                            /** @description Your own labels, up to 20. Not for personal data. */
                            metadata?: {
                                [key: string]: string;
                            };
                            /** @description It is active, and each draw has a resource that a customer can book. */
                            onSale: boolean;
                            /** @description Its resources that a customer cannot book. */
                            problems: {
                                /** @enum {string} */
                                code: "resource_deleted" | "resource_paused" | "resource_unlisted";
                                resourceId: string;
                                resourceName: string;
                            }[];
                        }[];
                        next: string | null;
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    findSlots: {
        parameters: {
            query: {
                from: string;
                to: string;
                /** @description An offering with range timing is searched as a grid of this length. Absent: an hour, or the nearest that it allows. */
                durationMinutes?: number;
                /** @description For nights timing: the length of the stay. Absent: the shortest allowed. */
                nights?: number;
                /** @description For staff: what a walk-in could have. */
                walkIn?: boolean;
                /** @description For staff: what a storefront is offered. */
                asCustomer?: boolean;
                /** @description For range timing: how far apart the starts are. Absent: the duration. */
                stepMinutes?: number;
                /** @description Prices are those for this customer's groups. */
                customerId?: string;
                /** @description Only this resource of the offering's group counts. */
                resourceId?: string;
                /** @description Where this booking could move: its own time counts as free. */
                bookingId?: string;
            };
            header?: {
                /** @description The Log-Position of a write that this read must see. */
                "Min-Log-Position"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        slots: {
                            /**
                             * Format: date-time
                             * @description Null for stock.
                             */
                            startsAt: string | null;
                            /** Format: date-time */
                            endsAt: string | null;
                            /** @description The quantity that can be held. */
                            available: number;
                            /** @description The total for a quantity of one, with compulsory fees and tax. Null when free. */
                            price: components["schemas"]["Money"] | null;
                        }[];
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getCalendar: {
        parameters: {
            query: {
                from: string;
                /** @description Included. */
                to: string;
                /** @description Separated by commas. */
                offeringIds: string[];
                /** @description An offering with range timing is searched as a grid of this length. Absent: an hour, or the nearest that it allows. */
                durationMinutes?: number;
                /** @description For nights timing: the length of the stay. Absent: the shortest allowed. */
                nights?: number;
                /** @description For staff: what a walk-in could have. */
                walkIn?: boolean;
                /** @description For staff: what a storefront is offered. */
                asCustomer?: boolean;
            };
            header?: {
                /** @description The Log-Position of a write that this read must see. */
                "Min-Log-Position"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        offerings: {
                            offeringId: string;
                            days: {
                                /**
                                 * Format: date
                                 * @description In the offering's zone.
                                 */
                                date: string;
                                /** @description Starts on offer. */
                                slots: number;
                                /** @description Those with anything left. */
                                freeSlots: number;
                                /** @description The most that can be held at one start. */
                                available: number;
                            }[];
                        }[];
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    previewPrices: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    timing?: {
                        /** @enum {string} */
                        type: "range";
                        /** @description The shortest booking. */
                        minMinutes?: number;
                        /** @description The longest booking. */
                        maxMinutes?: number;
                    } | {
                        /** @enum {string} */
                        type: "grid";
                        durationMinutes: number;
                        stepMinutes: number;
                    } | {
                        /** @enum {string} */
                        type: "nights";
                        /** @default 15:00 */
                        checkIn?: string;
                        /** @default 11:00 */
                        checkOut?: string;
                        /** @description The shortest stay. */
                        minNights?: number;
                        /** @description The longest stay. */
                        maxNights?: number;
                        /** @description The days on which a stay may begin. */
                        checkInDays?: ("mon" | "tue" | "wed" | "thu" | "fri" | "sat" | "sun")[];
                    } | {
                        /** @enum {string} */
                        type: "slots";
                        slots: {
                            /** Format: date-time */
                            startsAt: string;
                            /** Format: date-time */
                            endsAt: string;
                            /** @default session */
                            kind?: string;
                            /** @description Absent: the resources' capacity alone. */
                            capacity?: number;
                            /** @description An RFC 5545 rule. It keeps the wall-clock time in the first resource's zone. */
                            repeat?: string;
                        }[];
                        /**
                         * @description A slot of another kind cannot be held, and takes out any bookable slot that it overlaps.
                         * @default [
                         *       "session"
                         *     ]
                         */
                        bookableKinds?: string[];
                    } | {
                        /** @enum {string} */
                        type: "stock";
                    };
                    price: {
                        amount: number;
                        currency: string;
                        /**
                         * @description Required with nights timing. Otherwise the default is `booking`.
                         * @enum {string}
                         */
                        per?: "booking" | "hour" | "night";
                        /** @description The first that matches sets the amount. */
                        rules?: {
                            /** @description Takes the place of the price's amount where all the conditions hold. */
                            amount: number;
                            /** @description Shown on the lines that it prices, such as "Peak". */
                            name?: string;
                            /** @description The ticket type that it prices. Absent: the first. */
                            ticketType?: string;
                            days?: ("mon" | "tue" | "wed" | "thu" | "fri" | "sat" | "sun")[];
                            /** @description A time of day. Absent: midnight. */
                            from?: string;
                            /** @description A time before `from` is on the next day. */
                            to?: string;
                            /** @description Every year, with both ends. It may cross the year's end. */
                            season?: {
                                from: string;
                                to: string;
                            };
                            /** @description Once, with both ends. */
                            dates?: {
                                /** Format: date */
                                from: string;
                                /** Format: date */
                                to: string;
                            };
                            /**
                             * Format: date-time
                             * @description For sales made from this instant on.
                             */
                            soldFrom?: string;
                            /**
                             * Format: date-time
                             * @description For sales made before this instant.
                             */
                            soldBefore?: string;
                            /** @description For dates at least so many days after that of the sale. */
                            minDaysAhead?: number;
                            /** @description For dates at most so many days after that of the sale. */
                            maxDaysAhead?: number;
                            /** @description For stays at least this long. */
                            minNights?: number;
                            /** @description For bookings at least this long. */
                            minMinutes?: number;
                            /** @description For customers in this group. */
                            group?: string;
                        }[];
                    };
                    tax?: {
                        percent: number;
                        /** @description Whether prices already contain it. If not, it is added. */
                        included: boolean;
                    };
                    /** @description They share the capacity. A hold that names none has the first. */
                    ticketTypes?: {
                        id: string;
                        name: string;
                        /** @description Takes the place of the price's amount. */
                        amount: number;
                    }[];
                    addOns?: {
                        id: string;
                        name: string;
                        /** @description In the price's currency, for each one. */
                        amount: number;
                        /**
                         * @description Absent: `booking`.
                         * @enum {string}
                         */
                        per?: "booking" | "night" | "hour" | "person" | "person_night";
                        /** @description A compulsory fee: every booking has it. */
                        required?: boolean;
                        /** @description Absent: the offering's. Null: none. */
                        tax?: {
                            percent: number;
                            /** @description Whether prices already contain it. If not, it is added. */
                            included: boolean;
                        } | null;
                        /** @default 1 */
                        maxQuantity?: number;
                        /** @default false */
                        editableAfterStart?: boolean;
                    }[];
                    timeZone: string;
                    starts: {
                        /** Format: date */
                        date: string;
                        /** @description Absent: midnight. A stay begins at its check-in time. */
                        time?: string;
                    }[];
                    /** @default 1 */
                    nights?: number;
                    /**
                     * @description A grid has its own.
                     * @default 60
                     */
                    durationMinutes?: number;
                    /** @description Absent: the first. */
                    ticketType?: string;
                    /** @description The customer's. */
                    group?: string;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description One for each start, in the same order. */
                        prices: {
                            /** @description For a quantity of one, with compulsory fees and tax. */
                            total: components["schemas"]["Money"];
                            /** @description The names of the rules that priced it. */
                            rates: string[];
                        }[];
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    uploadPicture: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "image/png": string;
                "image/jpeg": string;
            };
        };
        responses: {
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description For an offering's `pictures`, or the business's `logo`. */
                        id: string;
                        /** @description Where it is served. */
                        path: string;
                        /** @enum {string} */
                        type: "image/png" | "image/jpeg";
                        width: number;
                        height: number;
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getPicture: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deletePicture: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getPromoCode: {
        parameters: {
            query?: never;
            header?: {
                /** @description The Log-Position of a write that this read must see. */
                "Min-Log-Position"?: string;
            };
            path: {
                code: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    /** @description Send it as If-Match with an edit. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PromoCode"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    definePromoCode: {
        parameters: {
            query?: never;
            header?: {
                /** @description The ETag that you read. If it is stale, the answer is 412. */
                "If-Match"?: string;
                /** @description `*`: create, and never replace. */
                "If-None-Match"?: string;
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                code: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** @description For staff, such as the campaign. Codes made together share it. */
                    name?: string;
                    percentOff?: number;
                    /** @description For the whole cart, before any tax that is added. */
                    amountOff?: {
                        amount: number;
                        currency: string;
                    };
                    /** @description One use covers one cart. */
                    maxUses?: number;
                    maxUsesPerCustomer?: number;
                    /** @description Absent: every offering. */
                    offeringIds?: string[];
                    /** @description What the cart's bookings of those offerings must come to. */
                    minTotal?: {
                        amount: number;
                        currency: string;
                    };
                    /** @description It applies only to so many of the cart's tickets, the cheapest. */
                    maxQuantity?: number;
                    /**
                     * Format: date-time
                     * @description It can be used from this instant on.
                     */
                    validFrom?: string;
                    /**
                     * Format: date-time
                     * @description It can be used before this instant.
                     */
                    validUntil?: string;
                    /**
                     * Format: date-time
                     * @description For bookings that start from this instant on.
                     */
                    startsFrom?: string;
                    /**
                     * Format: date-time
                     * @description For bookings that start before this instant.
                     */
                    startsBefore?: string;
                    /** @default true */
                    active?: boolean;
                    /** @description May be sent back as it was read. */
                    readonly code?: unknown;
                    /** @description May be sent back as it was read. */
                    readonly uses?: unknown;
                    /** @description May be sent back as it was read. */
                    readonly batchId?: unknown;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    /** @description Send it as If-Match with an edit. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PromoCode"];
                };
            };
            201: {
                headers: {
                    /** @description Send it as If-Match with an edit. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PromoCode"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    patchPromoCode: {
        parameters: {
            query?: never;
            header?: {
                /** @description The ETag that you read. If it is stale, the answer is 412. */
                "If-Match"?: string;
                /** @description `*`: create, and never replace. */
                "If-None-Match"?: string;
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                code: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    name?: string | null;
                    percentOff?: number | null;
                    amountOff?: {
                        amount?: number | null;
                        currency?: string | null;
                    } | null;
                    maxUses?: number | null;
                    maxUsesPerCustomer?: number | null;
                    offeringIds?: string[] | null;
                    minTotal?: {
                        amount?: number | null;
                        currency?: string | null;
                    } | null;
                    maxQuantity?: number | null;
                    validFrom?: string | null;
                    validUntil?: string | null;
                    startsFrom?: string | null;
                    startsBefore?: string | null;
                    active?: boolean | null;
                    /** @description May be sent back as it was read. */
                    readonly code?: unknown;
                    /** @description May be sent back as it was read. */
                    readonly uses?: unknown;
                    /** @description May be sent back as it was read. */
                    readonly batchId?: unknown;
                };
                "application/merge-patch+json": {
                    name?: string | null;
                    percentOff?: number | null;
                    amountOff?: {
                        amount?: number | null;
                        currency?: string | null;
                    } | null;
                    maxUses?: number | null;
                    maxUsesPerCustomer?: number | null;
                    offeringIds?: string[] | null;
                    minTotal?: {
                        amount?: number | null;
                        currency?: string | null;
                    } | null;
                    maxQuantity?: number | null;
                    validFrom?: string | null;
                    validUntil?: string | null;
                    startsFrom?: string | null;
                    startsBefore?: string | null;
                    active?: boolean | null;
                    /** @description May be sent back as it was read. */
                    readonly code?: unknown;
                    /** @description May be sent back as it was read. */
                    readonly uses?: unknown;
                    /** @description May be sent back as it was read. */
                    readonly batchId?: unknown;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    /** @description Send it as If-Match with an edit. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PromoCode"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listPromoCodes: {
        parameters: {
            query?: {
                /** @description Part of a code or of its name. */
                q?: string;
                batchId?: string;
                active?: boolean;
                limit?: number;
                /** @description The `next` of the page before. */
                after?: string;
            };
            header?: {
                /** @description The Log-Position of a write that this read must see. */
                "Min-Log-Position"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["PromoCode"][];
                        next: string | null;
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    makePromoCodes: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    count: number;
                    /** @description Each code begins with this and a dash. */
                    prefix?: string;
                    /** @description For staff, such as the campaign. Codes made together share it. */
                    name?: string;
                    percentOff?: number;
                    /** @description For the whole cart, before any tax that is added. */
                    amountOff?: {
                        amount: number;
                        currency: string;
                    };
                    /** @description Absent: every offering. */
                    offeringIds?: string[];
                    /** @description What the cart's bookings of those offerings must come to. */
                    minTotal?: {
                        amount: number;
                        currency: string;
                    };
                    /** @description It applies only to so many of the cart's tickets, the cheapest. */
                    maxQuantity?: number;
                    /**
                     * Format: date-time
                     * @description It can be used from this instant on.
                     */
                    validFrom?: string;
                    /**
                     * Format: date-time
                     * @description It can be used before this instant.
                     */
                    validUntil?: string;
                    /**
                     * Format: date-time
                     * @description For bookings that start from this instant on.
                     */
                    startsFrom?: string;
                    /**
                     * Format: date-time
                     * @description For bookings that start before this instant.
                     */
                    startsBefore?: string;
                    /** @default true */
                    active?: boolean;
                };
            };
        };
        responses: {
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        batchId: string;
                        codes: string[];
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    switchBatch: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                batchId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description For every code of the batch. */
                    active: boolean;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        batchId: string;
                        codes: string[];
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    placeHold: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** Format: date-time */
                    startsAt?: string;
                    /** Format: date-time */
                    endsAt?: string;
                    /** Format: date */
                    checkIn?: string;
                    /** Format: date */
                    checkOut?: string;
                    offeringId: string;
                    /** @description The shop's own opaque id for a person. */
                    customerId: string;
                    /** @description Absent: what the tickets add up to, or 1. */
                    quantity?: number;
                    /** @description Absent: all are of the offering's first ticket type. */
                    tickets?: {
                        type: string;
                        /** @default 1 */
                        quantity?: number;
                    }[];
                    /** @description How many people come, for fees per person. Absent: the quantity. */
                    guests?: number;
                    /** @description Absent: a new cart is opened. */
                    cartId?: string;
                    addOns?: {
                        id: string;
                        /** @default 1 */
                        quantity?: number;
                    }[];
                    /** @description It covers the whole cart. Letter case and spaces around it do not count. Blank: no code. */
                    promoCode?: string;
                    /** @description For staff: takes the place of the listed total. */
                    agreedTotal?: {
                        /** @description With tax. */
                        amount: number;
                        /** @description For staff. It is in the export of the customer's data, and is erased with them. */
                        reason: string;
                    };
                    fillTarget?: number;
                    /** @description Free text. Erased with the customer. */
                    note?: string;
                    /** @description By question id. A question for each ticket takes a list, in the order of the tickets. Null is no answer. Erased with the customer. */
                    answers?: {
                        [key: string]: ((string | number | boolean) | null) | ((string | number | boolean) | null)[];
                    };
                    /** @description Your own labels, up to 20. Not for personal data. */
                    metadata?: {
                        [key: string]: string;
                    };
                    /** @description One resource of the offering's group. No other is taken instead. */
                    resourceId?: string;
                    /** @description For staff: needs no notice, and may join what is running. */
                    walkIn?: boolean;
                    /** @description For staff: pass over notice, horizon, grid, hours, sales window, length and customer limit. Never capacity. */
                    override?: boolean;
                };
            };
        };
        responses: {
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Booking"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    quote: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** Format: date-time */
                    startsAt?: string;
                    /** Format: date-time */
                    endsAt?: string;
                    /** Format: date */
                    checkIn?: string;
                    /** Format: date */
                    checkOut?: string;
                    offeringId: string;
                    /** @description Absent: as for a new customer. */
                    customerId?: string;
                    /** @description Absent: what the tickets add up to, or 1. */
                    quantity?: number;
                    /** @description Absent: all are of the offering's first ticket type. */
                    tickets?: {
                        type: string;
                        /** @default 1 */
                        quantity?: number;
                    }[];
                    /** @description How many people come, for fees per person. Absent: the quantity. */
                    guests?: number;
                    /** @description Absent: a new cart is opened. */
                    cartId?: string;
                    addOns?: {
                        id: string;
                        /** @default 1 */
                        quantity?: number;
                    }[];
                    /** @description It covers the whole cart. Letter case and spaces around it do not count. Blank: no code. */
                    promoCode?: string;
                    /** @description For staff: takes the place of the listed total. */
                    agreedTotal?: {
                        /** @description With tax. */
                        amount: number;
                        /** @description For staff. It is in the export of the customer's data, and is erased with them. */
                        reason: string;
                    };
                    fillTarget?: number;
                    /** @description Free text. Erased with the customer. */
                    note?: string;
                    /** @description By question id. A question for each ticket takes a list, in the order of the tickets. Null is no answer. Erased with the customer. */
                    answers?: {
                        [key: string]: ((string | number | boolean) | null) | ((string | number | boolean) | null)[];
                    };
                    /** @description Your own labels, up to 20. Not for personal data. */
                    metadata?: {
                        [key: string]: string;
                    };
                    /** @description One resource of the offering's group. No other is taken instead. */
                    resourceId?: string;
                    /** @description For staff: needs no notice, and may join what is running. */
                    walkIn?: boolean;
                    /** @description For staff: pass over notice, horizon, grid, hours, sales window, length and customer limit. Never capacity. */
                    override?: boolean;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Quote"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listBookings: {
        parameters: {
            query?: {
                resourceId?: string;
                offeringId?: string;
                /** @description A storefront must give this, `cartId`, `seriesId`, `participantId` or `open`. */
                customerId?: string;
                cartId?: string;
                seriesId?: string;
                /** @description Those that this customer has joined, and not left. */
                participantId?: string;
                /** @description Those that have yet to begin, and have fewer participants than their `fillTarget`. */
                open?: boolean;
                /** @description `key:value`. Those that have exactly this in their metadata. */
                metadata?: string;
                promoCode?: string;
                /** @description In any letter case, with or without its dashes. Without its last number, it finds every booking of the cart. */
                reference?: string;
                /** @description Bookings that end after this. */
                from?: string;
                /** @description Bookings that start before this. */
                to?: string;
                /** @description One or more, separated by commas. */
                stage?: ("awaiting_payment" | "awaiting_approval" | "confirmed" | "in_progress" | "needs_review" | "completed" | "closed" | "no_show" | "expired" | "cancelled")[];
                /** @description One or more, separated by commas. It goes by `effectiveStatus`. */
                status?: ("held" | "pending_approval" | "confirmed" | "in_service" | "completed" | "no_show" | "expired" | "cancelled")[];
                /** @description `newest`: the last to be placed comes first. Absent: `start`. */
                order?: "start" | "newest";
                limit?: number;
                /** @description The `next` of the page before. */
                after?: string;
            };
            header?: {
                /** @description The Log-Position of a write that this read must see. */
                "Min-Log-Position"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Booking"][];
                        next: string | null;
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    countBookings: {
        parameters: {
            query?: {
                resourceId?: string;
                offeringId?: string;
                /** @description A storefront must give this, `cartId`, `seriesId`, `participantId` or `open`. */
                customerId?: string;
                cartId?: string;
                seriesId?: string;
                /** @description Those that this customer has joined, and not left. */
                participantId?: string;
                /** @description Those that have yet to begin, and have fewer participants than their `fillTarget`. */
                open?: boolean;
                /** @description `key:value`. Those that have exactly this in their metadata. */
                metadata?: string;
                promoCode?: string;
                /** @description In any letter case, with or without its dashes. Without its last number, it finds every booking of the cart. */
                reference?: string;
                /** @description Bookings that end after this. */
                from?: string;
                /** @description Bookings that start before this. */
                to?: string;
            };
            header?: {
                /** @description The Log-Position of a write that this read must see. */
                "Min-Log-Position"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        counts: {
                            [key: string]: number;
                        };
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getBooking: {
        parameters: {
            query?: {
                /** @description As it stood at this earlier instant. */
                asOf?: string;
            };
            header?: {
                /** @description The Log-Position of a write that this read must see. */
                "Min-Log-Position"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    /** @description Send it as If-Match with an edit. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Booking"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    confirmBooking: {
        parameters: {
            query?: never;
            header?: {
                /** @description The booking's ETag. If it is stale, the answer is 412. */
                "If-Match"?: string;
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** @description For staff: go ahead with nothing paid, or with questions unanswered. */
                    payLater?: boolean;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Booking"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    extendBooking: {
        parameters: {
            query?: never;
            header?: {
                /** @description The booking's ETag. If it is stale, the answer is 412. */
                "If-Match"?: string;
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** @description Added to the deadline. Absent: the offering's hold time. */
                    seconds?: number;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Booking"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    moveBooking: {
        parameters: {
            query?: {
                /** @description Answer with the booking as it would be, and change nothing. */
                dryRun?: boolean;
            };
            header?: {
                /** @description The booking's ETag. If it is stale, the answer is 412. */
                "If-Match"?: string;
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** Format: date-time */
                    startsAt?: string;
                    /** Format: date-time */
                    endsAt?: string;
                    /** Format: date */
                    checkIn?: string;
                    /** Format: date */
                    checkOut?: string;
                    /** @description One resource of the offering's group. No other is taken instead. */
                    resourceId?: string;
                    /** @description The booking takes this offering's terms and price. */
                    offeringId?: string;
                    /** @description With `offeringId`, if that has other ticket types. */
                    tickets?: {
                        type: string;
                        /** @default 1 */
                        quantity?: number;
                    }[];
                    /** @description For staff: needs no notice, and may join what is running. */
                    walkIn?: boolean;
                    /** @description For staff: pass over notice, horizon, grid, hours, sales window, length and customer limit. Never capacity. */
                    override?: boolean;
                    /** @description For staff: new time costs today's price, even if the booking stays as long. */
                    reprice?: boolean;
                    /** @description For staff: takes the place of the listed total. */
                    agreedTotal?: {
                        /** @description With tax. */
                        amount: number;
                        /** @description For staff. It is in the export of the customer's data, and is erased with them. */
                        reason: string;
                    };
                    /** @description For staff: the customer asked, so the move does not lower what cancelling costs them. Absent: true for a desk. */
                    asCustomer?: boolean;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Booking"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    cancelBooking: {
        parameters: {
            query?: {
                /** @description Answer with the booking as it would be, and change nothing. */
                dryRun?: boolean;
            };
            header?: {
                /** @description The booking's ETag. If it is stale, the answer is 412. */
                "If-Match"?: string;
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** @description Why. Erased with the customer. */
                    reason?: string;
                    /** @description For staff: the customer asked, so the cancellation policy applies. Absent: true for a desk, if money is at stake. */
                    asCustomer?: boolean;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Booking"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    submitBooking: {
        parameters: {
            query?: never;
            header?: {
                /** @description The booking's ETag. If it is stale, the answer is 412. */
                "If-Match"?: string;
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** @description Needed where approval comes with terms. */
                    acceptTerms?: boolean;
                    /** @description For staff: go ahead with nothing paid, or with questions unanswered. */
                    payLater?: boolean;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Booking"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    approveBooking: {
        parameters: {
            query?: never;
            header?: {
                /** @description The booking's ETag. If it is stale, the answer is 412. */
                "If-Match"?: string;
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Booking"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    declineBooking: {
        parameters: {
            query?: never;
            header?: {
                /** @description The booking's ETag. If it is stale, the answer is 412. */
                "If-Match"?: string;
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** @description Why. Erased with the customer. */
                    reason?: string;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Booking"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    startBooking: {
        parameters: {
            query?: never;
            header?: {
                /** @description The booking's ETag. If it is stale, the answer is 412. */
                "If-Match"?: string;
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Booking"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    completeBooking: {
        parameters: {
            query?: never;
            header?: {
                /** @description The booking's ETag. If it is stale, the answer is 412. */
                "If-Match"?: string;
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Booking"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    endEarly: {
        parameters: {
            query?: {
                /** @description Answer with the booking as it would be, and change nothing. */
                dryRun?: boolean;
            };
            header?: {
                /** @description The booking's ETag. If it is stale, the answer is 412. */
                "If-Match"?: string;
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    refundAmount?: number;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Booking"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    markNoShow: {
        parameters: {
            query?: never;
            header?: {
                /** @description The booking's ETag. If it is stale, the answer is 412. */
                "If-Match"?: string;
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Booking"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    openBooking: {
        parameters: {
            query?: never;
            header?: {
                /** @description The booking's ETag. If it is stale, the answer is 412. */
                "If-Match"?: string;
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** @description Absent or null clears it. */
                    fillTarget?: number | null;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Booking"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    joinBooking: {
        parameters: {
            query?: never;
            header?: {
                /** @description The booking's ETag. If it is stale, the answer is 412. */
                "If-Match"?: string;
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description The shop's own opaque id for a person. */
                    customerId: string;
                    /** @description This person's part of the price, for your records. */
                    share?: number;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Booking"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    leaveBooking: {
        parameters: {
            query?: never;
            header?: {
                /** @description The booking's ETag. If it is stale, the answer is 412. */
                "If-Match"?: string;
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description The shop's own opaque id for a person. */
                    customerId: string;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Booking"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    editAddOns: {
        parameters: {
            query?: {
                /** @description Answer with the booking as it would be, and change nothing. */
                dryRun?: boolean;
            };
            header?: {
                /** @description The booking's ETag. If it is stale, the answer is 412. */
                "If-Match"?: string;
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    addOns: {
                        id: string;
                        /** @default 1 */
                        quantity?: number;
                    }[];
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Booking"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    answerQuestions: {
        parameters: {
            query?: never;
            header?: {
                /** @description The booking's ETag. If it is stale, the answer is 412. */
                "If-Match"?: string;
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description By question id. A question for each ticket takes a list, in the order of the tickets. Null is no answer. Erased with the customer. */
                    answers: {
                        [key: string]: ((string | number | boolean) | null) | ((string | number | boolean) | null)[];
                    };
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Booking"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    editBookingMetadata: {
        parameters: {
            query?: never;
            header?: {
                /** @description The booking's ETag. If it is stale, the answer is 412. */
                "If-Match"?: string;
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Null removes a key. */
                    metadata: {
                        [key: string]: string | null;
                    };
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Booking"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    reduceBooking: {
        parameters: {
            query?: {
                /** @description Answer with the booking as it would be, and change nothing. */
                dryRun?: boolean;
            };
            header?: {
                /** @description The booking's ETag. If it is stale, the answer is 412. */
                "If-Match"?: string;
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** @description Absent: what the tickets add up to, or 1. */
                    quantity?: number;
                    /** @description Absent: all are of the offering's first ticket type. */
                    tickets?: {
                        type: string;
                        /** @default 1 */
                        quantity?: number;
                    }[];
                    /** @description How many people come, for fees per person. Absent: the quantity. */
                    guests?: number;
                    /** @description The ids of the issued tickets that go, in place of what stays. */
                    returnTickets?: string[];
                    /** @description For staff: the customer asked, so the cancellation policy applies. Absent: true for a desk, if money is at stake. */
                    asCustomer?: boolean;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Booking"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    editBooking: {
        parameters: {
            query?: {
                /** @description Answer with the booking as it would be, and change nothing. */
                dryRun?: boolean;
            };
            header?: {
                /** @description The booking's ETag. If it is stale, the answer is 412. */
                "If-Match"?: string;
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** @description Absent: what the tickets add up to, or 1. */
                    quantity?: number;
                    /** @description Absent: all are of the offering's first ticket type. */
                    tickets?: {
                        type: string;
                        /** @default 1 */
                        quantity?: number;
                    }[];
                    /** @description How many people come, for fees per person. Absent: the quantity. */
                    guests?: number;
                    /** @description They replace those that it has. Compulsory fees stay. */
                    addOns?: {
                        id: string;
                        /** @default 1 */
                        quantity?: number;
                    }[];
                    /** @description Empty clears it. Erased with the customer. */
                    note?: "" | string;
                    /** @description Its note and other personal text do not go to a new customer. */
                    customerId?: string;
                    /** @description Needed to change the customer if the cart has other bookings, which all go along. */
                    wholeCart?: boolean;
                    /** @description For staff: takes the place of the listed total. */
                    agreedTotal?: {
                        /** @description With tax. */
                        amount: number;
                        /** @description For staff. It is in the export of the customer's data, and is erased with them. */
                        reason: string;
                    };
                    /** @description For staff: pass over notice, horizon, grid, hours, sales window, length and customer limit. Never capacity. */
                    override?: boolean;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Booking"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    undoStep: {
        parameters: {
            query?: {
                /** @description Answer with the booking as it would be, and change nothing. */
                dryRun?: boolean;
            };
            header?: {
                /** @description The booking's ETag. If it is stale, the answer is 412. */
                "If-Match"?: string;
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Booking"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    waiveBalance: {
        parameters: {
            query?: {
                /** @description Answer with the booking as it would be, and change nothing. */
                dryRun?: boolean;
            };
            header?: {
                /** @description The booking's ETag. If it is stale, the answer is 412. */
                "If-Match"?: string;
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Absent: the whole balance. */
                    amount?: number;
                    /** @description Only staff see it. Erased with the customer. */
                    reason: string;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Booking"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listOutOfStepBookings: {
        parameters: {
            query?: {
                limit?: number;
                /** @description The `next` of the page before. */
                after?: string;
                resourceId?: string;
                offeringId?: string;
            };
            header?: {
                /** @description The Log-Position of a write that this read must see. */
                "Min-Log-Position"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: {
                            id: string;
                            reference: string;
                            customerId: string;
                            offeringId: string;
                            /** Format: date-time */
                            startsAt: string;
                            /** Format: date-time */
                            endsAt: string;
                            timeZone: string;
                            reasons: {
                                /** @enum {string} */
                                code: "closed" | "zone_changed" | "zone_rules_changed" | "not_a_slot" | "slot_overfull" | "off_grid" | "stay_times_changed" | "timing_changed" | "resource_not_drawn" | "resource_not_claimed";
                                message: string;
                                resourceId?: string;
                            }[];
                        }[];
                        next: string | null;
                        /** @description On all pages. */
                        total: number;
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    keepBookings: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    bookingIds: string[];
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        bookingIds: string[];
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listOutOfStepOfferings: {
        parameters: {
            query?: {
                limit?: number;
                /** @description The `next` of the page before. */
                after?: string;
            };
            header?: {
                /** @description The Log-Position of a write that this read must see. */
                "Min-Log-Position"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: {
                            id: string;
                            name: string;
                            timeZone: string;
                            /** @description How many of its slots, not yet over, are affected. */
                            slots: number;
                            /** Format: date-time */
                            firstStartsAt: string;
                            message: string;
                        }[];
                        next: string | null;
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    updateSlots: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: string;
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    keepSlots: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: string;
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    cancelInBulk: {
        parameters: {
            query?: {
                /** @description Answer 200 with what would happen, under `preview` too, and change nothing. */
                dryRun?: boolean;
            };
            header?: {
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    resourceIds: string[];
                    /** Format: date-time */
                    startsAt: string;
                    /** Format: date-time */
                    endsAt: string;
                    /** @description Shown on the closure, and to those whose bookings are cancelled. */
                    reason?: string;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BulkAction"];
                };
            };
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BulkAction"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    relocateInBulk: {
        parameters: {
            query?: {
                /** @description Answer 200 with what would happen, under `preview` too, and change nothing. */
                dryRun?: boolean;
            };
            header?: {
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    resourceIds: string[];
                    /** Format: date-time */
                    startsAt: string;
                    /** Format: date-time */
                    endsAt: string;
                    /** @description Shown on the closure, and to those whose bookings are cancelled. */
                    reason?: string;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BulkAction"];
                };
            };
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BulkAction"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    rescheduleSlot: {
        parameters: {
            query?: {
                /** @description Answer 200 with what would happen, under `preview` too, and change nothing. */
                dryRun?: boolean;
            };
            header?: {
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    offeringId: string;
                    /**
                     * Format: date-time
                     * @description The start of a listed slot.
                     */
                    startsAt: string;
                    /** Format: date-time */
                    newStartsAt: string;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BulkAction"];
                };
            };
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BulkAction"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    writeInBulk: {
        parameters: {
            query?: {
                /** @description Answer 200 with what would happen, under `preview` too, and change nothing. */
                dryRun?: boolean;
            };
            header?: {
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    resourceIds?: string[];
                    offeringId?: string;
                    /** Format: date-time */
                    startsAt: string;
                    /** Format: date-time */
                    endsAt: string;
                    subject: string;
                    /** @description Plain text. It stays in the log for good, so name no customer in it. */
                    text: string;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BulkAction"];
                };
            };
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BulkAction"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listBulkActions: {
        parameters: {
            query?: {
                limit?: number;
                /** @description The `next` of the page before. */
                after?: string;
                needsAttention?: boolean;
            };
            header?: {
                /** @description The Log-Position of a write that this read must see. */
                "Min-Log-Position"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["BulkAction"][];
                        next: string | null;
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getBulkAction: {
        parameters: {
            query?: never;
            header?: {
                /** @description The Log-Position of a write that this read must see. */
                "Min-Log-Position"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BulkAction"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    retryBulkAction: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BulkAction"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    dismissBulkAction: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BulkAction"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getCart: {
        parameters: {
            query?: never;
            header?: {
                /** @description The Log-Position of a write that this read must see. */
                "Min-Log-Position"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Cart"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    removeLine: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
                bookingId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Cart"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    changeLine: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
                bookingId: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** @description Absent: what the tickets add up to, or 1. */
                    quantity?: number;
                    /** @description Absent: all are of the offering's first ticket type. */
                    tickets?: {
                        type: string;
                        /** @default 1 */
                        quantity?: number;
                    }[];
                    /** @description How many people come, for fees per person. Absent: the quantity. */
                    guests?: number;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Cart"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    setPromoCode: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Blank takes the code off. */
                    code: string;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Cart"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    removePromoCode: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Cart"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    abandonCheckout: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Cart"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    placeSeries: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** Format: date-time */
                    startsAt?: string;
                    /** Format: date-time */
                    endsAt?: string;
                    /** Format: date */
                    checkIn?: string;
                    /** Format: date */
                    checkOut?: string;
                    offeringId: string;
                    /** @description The shop's own opaque id for a person. */
                    customerId: string;
                    /** @description Absent: what the tickets add up to, or 1. */
                    quantity?: number;
                    /** @description Absent: all are of the offering's first ticket type. */
                    tickets?: {
                        type: string;
                        /** @default 1 */
                        quantity?: number;
                    }[];
                    /** @description How many people come, for fees per person. Absent: the quantity. */
                    guests?: number;
                    /** @description Absent: a new cart is opened. */
                    cartId?: string;
                    addOns?: {
                        id: string;
                        /** @default 1 */
                        quantity?: number;
                    }[];
                    /** @description It covers the whole cart. Letter case and spaces around it do not count. Blank: no code. */
                    promoCode?: string;
                    /** @description For staff: takes the place of the listed total. */
                    agreedTotal?: {
                        /** @description With tax. */
                        amount: number;
                        /** @description For staff. It is in the export of the customer's data, and is erased with them. */
                        reason: string;
                    };
                    fillTarget?: number;
                    /** @description Free text. Erased with the customer. */
                    note?: string;
                    /** @description By question id. A question for each ticket takes a list, in the order of the tickets. Null is no answer. Erased with the customer. */
                    answers?: {
                        [key: string]: ((string | number | boolean) | null) | ((string | number | boolean) | null)[];
                    };
                    /** @description Your own labels, up to 20. Not for personal data. */
                    metadata?: {
                        [key: string]: string;
                    };
                    /** @description One resource of the offering's group. No other is taken instead. */
                    resourceId?: string;
                    /** @description For staff: needs no notice, and may join what is running. */
                    walkIn?: boolean;
                    /** @description For staff: pass over notice, horizon, grid, hours, sales window, length and customer limit. Never capacity. */
                    override?: boolean;
                    /** @description An RFC 5545 rule with COUNT or UNTIL, for up to 200 dates. They keep the time on the clock of the first. */
                    repeat: string;
                    /** @description Leave out the dates that are full, closed or not on sale. Otherwise one such date refuses all. */
                    skipTaken?: boolean;
                };
            };
        };
        responses: {
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: string;
                        cartId: string;
                        /** @description Of the dates that are neither cancelled nor expired. Null when free. */
                        total: components["schemas"]["Money"] | null;
                        /** @description What must be paid before its holds are confirmed. */
                        dueUpFront: components["schemas"]["Money"] | null;
                        /** @description What is still to pay. */
                        balance: components["schemas"]["Money"] | null;
                        /** @description Every date that it has had, in order of start. */
                        bookings: components["schemas"]["Booking"][];
                        skipped: components["schemas"]["UnavailableDate"][];
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    quoteSeries: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** Format: date-time */
                    startsAt?: string;
                    /** Format: date-time */
                    endsAt?: string;
                    /** Format: date */
                    checkIn?: string;
                    /** Format: date */
                    checkOut?: string;
                    offeringId: string;
                    /** @description Absent: as for a new customer. */
                    customerId?: string;
                    /** @description Absent: what the tickets add up to, or 1. */
                    quantity?: number;
                    /** @description Absent: all are of the offering's first ticket type. */
                    tickets?: {
                        type: string;
                        /** @default 1 */
                        quantity?: number;
                    }[];
                    /** @description How many people come, for fees per person. Absent: the quantity. */
                    guests?: number;
                    /** @description Absent: a new cart is opened. */
                    cartId?: string;
                    addOns?: {
                        id: string;
                        /** @default 1 */
                        quantity?: number;
                    }[];
                    /** @description It covers the whole cart. Letter case and spaces around it do not count. Blank: no code. */
                    promoCode?: string;
                    /** @description For staff: takes the place of the listed total. */
                    agreedTotal?: {
                        /** @description With tax. */
                        amount: number;
                        /** @description For staff. It is in the export of the customer's data, and is erased with them. */
                        reason: string;
                    };
                    fillTarget?: number;
                    /** @description Free text. Erased with the customer. */
                    note?: string;
                    /** @description By question id. A question for each ticket takes a list, in the order of the tickets. Null is no answer. Erased with the customer. */
                    answers?: {
                        [key: string]: ((string | number | boolean) | null) | ((string | number | boolean) | null)[];
                    };
                    /** @description Your own labels, up to 20. Not for personal data. */
                    metadata?: {
                        [key: string]: string;
                    };
                    /** @description One resource of the offering's group. No other is taken instead. */
                    resourceId?: string;
                    /** @description For staff: needs no notice, and may join what is running. */
                    walkIn?: boolean;
                    /** @description For staff: pass over notice, horizon, grid, hours, sales window, length and customer limit. Never capacity. */
                    override?: boolean;
                    /** @description An RFC 5545 rule with COUNT or UNTIL, for up to 200 dates. They keep the time on the clock of the first. */
                    repeat: string;
                    /** @description Leave out the dates that are full, closed or not on sale. Otherwise one such date refuses all. */
                    skipTaken?: boolean;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SeriesQuote"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getSeries: {
        parameters: {
            query?: never;
            header?: {
                /** @description The Log-Position of a write that this read must see. */
                "Min-Log-Position"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Series"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    confirmSeries: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** @description For staff: go ahead with nothing paid, or with questions unanswered. */
                    payLater?: boolean;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Series"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    takeCashForSeries: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** @description Absent: the whole balance. */
                    amount?: number;
                    currency?: string;
                    /** @description A receipt or transfer number. It stays in the log: put no personal data here. */
                    reference?: string;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Series"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    moveSeries: {
        parameters: {
            query?: {
                /** @description Answer with the booking as it would be, and change nothing. */
                dryRun?: boolean;
            };
            header?: {
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** Format: date-time */
                    startsAt?: string;
                    /** Format: date-time */
                    endsAt?: string;
                    /** Format: date */
                    checkIn?: string;
                    /** Format: date */
                    checkOut?: string;
                    /** @description One resource of the offering's group. No other is taken instead. */
                    resourceId?: string;
                    /** @description The booking takes this offering's terms and price. */
                    offeringId?: string;
                    /** @description With `offeringId`, if that has other ticket types. */
                    tickets?: {
                        type: string;
                        /** @default 1 */
                        quantity?: number;
                    }[];
                    /** @description For staff: needs no notice, and may join what is running. */
                    walkIn?: boolean;
                    /** @description For staff: pass over notice, horizon, grid, hours, sales window, length and customer limit. Never capacity. */
                    override?: boolean;
                    /** @description For staff: new time costs today's price, even if the booking stays as long. */
                    reprice?: boolean;
                    /** @description For staff: takes the place of the listed total. */
                    agreedTotal?: {
                        /** @description With tax. */
                        amount: number;
                        /** @description For staff. It is in the export of the customer's data, and is erased with them. */
                        reason: string;
                    };
                    /** @description For staff: the customer asked, so the move does not lower what cancelling costs them. Absent: true for a desk. */
                    asCustomer?: boolean;
                    /** @description This date and all later ones. Absent: all that have not begun. */
                    fromBookingId?: string;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Series"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    cancelSeries: {
        parameters: {
            query?: {
                /** @description Answer with the booking as it would be, and change nothing. */
                dryRun?: boolean;
            };
            header?: {
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** @description Why. Erased with the customer. */
                    reason?: string;
                    /** @description For staff: the customer asked, so the cancellation policy applies. Absent: true for a desk, if money is at stake. */
                    asCustomer?: boolean;
                    /** @description This date and all later ones. Absent: all that have not begun. */
                    fromBookingId?: string;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Series"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    receiveStripeEvent: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        received: boolean;
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listPayments: {
        parameters: {
            query?: {
                cartId?: string;
                status?: "requested" | "open" | "authorised" | "received" | "voided";
                needsAttention?: boolean;
                /** @description Money that came or went from this date or instant on. */
                from?: string;
                /** @description Up to and with this date, or before this instant. */
                to?: string;
                /** @description The zone of dates and times. Absent: the settings' `timeZone`, or else UTC. */
                timeZone?: string;
                limit?: number;
                /** @description The `next` of the page before. */
                after?: string;
            };
            header?: {
                /** @description The Log-Position of a write that this read must see. */
                "Min-Log-Position"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: {
                            id: string;
                            cartId: string;
                            /** @enum {string} */
                            method: "stripe" | "cash";
                            /** @enum {string|null} */
                            purpose: "checkout" | "balance" | "scheduled" | "move" | null;
                            /** @enum {string} */
                            status: "requested" | "open" | "authorised" | "received" | "voided";
                            amount: components["schemas"]["Money"];
                            refunded: components["schemas"]["Money"];
                            /** @description In a dispute that is still open. */
                            disputed: components["schemas"]["Money"];
                            /** @description Gone back through lost disputes. */
                            lost: components["schemas"]["Money"];
                            /** @description Whether a bank is working on it, which can take days. */
                            processing: boolean;
                            /** @description Why the bank said no to a debit or a scheduled charge. */
                            decline: string | null;
                            /** @description With `charge_refused`: Stripe's reason. */
                            refusal: {
                                code: string;
                                message: string;
                            } | null;
                            shares: {
                                bookingId: string;
                                amount: number;
                                /** @description The booking's. */
                                reference: string;
                            }[];
                            paymentIntentId: string | null;
                            reference: string | null;
                            /** Format: date-time */
                            createdAt: string;
                            /** Format: date-time */
                            receivedAt: string | null;
                            /**
                             * @description Why it paid for nothing, and goes back.
                             * @enum {string|null}
                             */
                            unapplied: "wrong_amount" | "duplicate" | "too_late" | "booking_changed" | "internal_error" | "unknown_payment" | null;
                            /** @description Why staff should look at it. */
                            attention: ("refund_due" | "refund_failed" | "wrong_amount" | "duplicate" | "too_late" | "booking_changed" | "internal_error" | "unknown_payment" | "refunded_in_stripe" | "dispute" | "charge_refused")[];
                            refunds: {
                                id: string;
                                /** @enum {string} */
                                status: "refund_due" | "requested" | "pending" | "succeeded" | "failed" | "replaced" | "awaiting_dispute" | "charged_back";
                                amount: components["schemas"]["Money"];
                                readonly shares: {
                                    bookingId: string;
                                    amount: number;
                                }[];
                                /** @enum {string} */
                                cause: "cancelled" | "unapplied" | "repriced" | "ended_early" | "by_staff" | "in_stripe";
                                /** Format: date-time */
                                requestedAt: string;
                                stripeRefundId: string | null;
                                reference: string | null;
                                failure: string | null;
                            }[];
                            disputes: {
                                id: string;
                                amount: components["schemas"]["Money"];
                                status: string;
                                reason: string;
                                /**
                                 * Format: date-time
                                 * @description When Stripe must have the evidence.
                                 */
                                respondBy: string | null;
                            }[];
                            /** @description What came and went between `from` and `to`. Over the whole list, it sums to the totals. */
                            moved: {
                                received: components["schemas"]["Money"];
                                /** @description Negative where a refund that had succeeded failed, and the money came back. */
                                refunded: components["schemas"]["Money"];
                                /** @description To disputes. Negative where a lost dispute was won after all. */
                                lost: components["schemas"]["Money"];
                                net: components["schemas"]["Money"];
                                /** Format: date-time */
                                lastAt: string | null;
                            };
                        }[];
                        next: string | null;
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getTotals: {
        parameters: {
            query?: {
                cartId?: string;
                status?: "requested" | "open" | "authorised" | "received" | "voided";
                needsAttention?: boolean;
                /** @description Money that came or went from this date or instant on. */
                from?: string;
                /** @description Up to and with this date, or before this instant. */
                to?: string;
                /** @description The zone of dates and times. Absent: the settings' `timeZone`, or else UTC. */
                timeZone?: string;
            };
            header?: {
                /** @description The Log-Position of a write that this read must see. */
                "Min-Log-Position"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Whose days these are. */
                        timeZone: string;
                        days: {
                            /** Format: date */
                            date: string;
                            currency: string;
                            received: number;
                            /** @description The part of `received` that was cash. */
                            receivedInCash: number;
                            /** @description Negative where a refund that had succeeded failed, and the money came back. */
                            refunded: number;
                            /** @description To disputes. Negative where a lost dispute was won after all. */
                            lost: number;
                            net: number;
                        }[];
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getPayment: {
        parameters: {
            query?: never;
            header?: {
                /** @description The Log-Position of a write that this read must see. */
                "Min-Log-Position"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Payment"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    reviewPayment: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Payment"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    recordRefund: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
                refundId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description A receipt or transfer number. It stays in the log: put no personal data here. */
                    reference: string;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Payment"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    retryRefund: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
                refundId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Payment"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    checkOut: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** @description Needed where approval comes with terms. */
                    acceptTerms?: boolean;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PaymentAsk"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    payBalance: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** @description The balance that the customer was shown. Another gets `amount_changed`. */
                    expectedAmount?: number;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PaymentAsk"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    payForMove: {
        parameters: {
            query?: {
                /** @description Answer with the booking as it would be, and change nothing. */
                dryRun?: boolean;
            };
            header?: {
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** Format: date-time */
                    startsAt?: string;
                    /** Format: date-time */
                    endsAt?: string;
                    /** Format: date */
                    checkIn?: string;
                    /** Format: date */
                    checkOut?: string;
                    /** @description One resource of the offering's group. No other is taken instead. */
                    resourceId?: string;
                    /** @description The booking takes this offering's terms and price. */
                    offeringId?: string;
                    /** @description With `offeringId`, if that has other ticket types. */
                    tickets?: {
                        type: string;
                        /** @default 1 */
                        quantity?: number;
                    }[];
                    /** @description What the customer was shown. Another gets `amount_changed`. */
                    expectedAmount?: number;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PaymentAsk"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    takeCash: {
        parameters: {
            query?: never;
            header?: {
                /** @description The booking's ETag. If it is stale, the answer is 412. */
                "If-Match"?: string;
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** @description Absent: the whole balance. */
                    amount?: number;
                    currency?: string;
                    /** @description A receipt or transfer number. It stays in the log: put no personal data here. */
                    reference?: string;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Booking"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    refundBooking: {
        parameters: {
            query?: {
                /** @description Answer with the booking as it would be, and change nothing. */
                dryRun?: boolean;
            };
            header?: {
                /** @description The booking's ETag. If it is stale, the answer is 412. */
                "If-Match"?: string;
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** @description Absent: all that is left. */
                    amount?: number;
                    /** @description Only staff see it, in the booking's history. Erased with the customer. */
                    reason?: string;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Booking"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listTickets: {
        parameters: {
            query?: {
                /** @description Absent: all of them. */
                limit?: number;
                /** @description The `next` of the page before. */
                after?: string;
            };
            header?: {
                /** @description The Log-Position of a write that this read must see. */
                "Min-Log-Position"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Ticket"][];
                        next: string | null;
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getTicketsPdf: {
        parameters: {
            query?: never;
            header?: {
                /** @description The Log-Position of a write that this read must see. */
                "Min-Log-Position"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    replaceTickets: {
        parameters: {
            query?: never;
            header?: {
                /** @description The booking's ETag. If it is stale, the answer is 412. */
                "If-Match"?: string;
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Booking"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    checkIn: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** @description As it was scanned or typed. */
                    code?: string;
                    /** @description In place of `code`, for someone who was found by name. */
                    ticketId?: string;
                    /** @description Your own random id for this scan. A repeat with it is no second scan. */
                    scanId?: string;
                    /**
                     * Format: date-time
                     * @description Only for a scan that let someone in with no network. If it is refused, that is recorded as a wrong entry.
                     */
                    scannedAt?: string;
                };
            };
        };
        responses: {
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CheckIn"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    undoCheckIn: {
        parameters: {
            query?: {
                /** @description Undo it only if this scan made it. */
                scanId?: string;
            };
            header?: {
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CheckIn"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    countCheckIns: {
        parameters: {
            query?: {
                offeringId?: string;
            };
            header?: {
                /** @description The Log-Position of a write that this read must see. */
                "Min-Log-Position"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["DoorCount"][];
                        next: string | null;
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getDoorList: {
        parameters: {
            query?: {
                limit?: number;
                /** @description The `next` of the page before. */
                after?: string;
                offeringId?: string;
            };
            header?: {
                /** @description The Log-Position of a write that this read must see. */
                "Min-Log-Position"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["DoorBooking"][];
                        next: string | null;
                        /**
                         * Format: date-time
                         * @description The service's time.
                         */
                        now: string;
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listEntries: {
        parameters: {
            query?: {
                limit?: number;
                /** @description The `next` of the page before. */
                after?: string;
                resourceId?: string;
                offeringId?: string;
                /** @description Required of a storefront. */
                customerId?: string;
                status?: "waiting" | "renewal_offered" | "offered" | "promoted" | "voided" | "expired";
            };
            header?: {
                /** @description The Log-Position of a write that this read must see. */
                "Min-Log-Position"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["WaitlistEntry"][];
                        next: string | null;
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    joinWaitlist: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** Format: date-time */
                    startsAt?: string;
                    /** Format: date-time */
                    endsAt?: string;
                    /** Format: date */
                    checkIn?: string;
                    /** Format: date */
                    checkOut?: string;
                    offeringId: string;
                    /** @description The shop's own opaque id for a person. */
                    customerId: string;
                    /** @description Absent: what the tickets add up to, or 1. */
                    quantity?: number;
                    /** @description Absent: all are of the offering's first ticket type. */
                    tickets?: {
                        type: string;
                        /** @default 1 */
                        quantity?: number;
                    }[];
                    /** @description How many people come, for fees per person. Absent: the quantity. */
                    guests?: number;
                    /**
                     * Format: date-time
                     * @description Absent: as long as the time can be booked, or 30 days for stock.
                     */
                    expiresAt?: string;
                    /** @description To the owner. Erased with the customer. */
                    message?: string;
                    /** @description Queue behind the stay that is running now. Its occupant may renew first. */
                    behindOccupant?: boolean;
                };
            };
        };
        responses: {
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WaitlistEntry"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getEntry: {
        parameters: {
            query?: never;
            header?: {
                /** @description The Log-Position of a write that this read must see. */
                "Min-Log-Position"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WaitlistEntry"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    leaveWaitlist: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WaitlistEntry"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    acceptOffer: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WaitlistEntry"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    searchCustomers: {
        parameters: {
            query?: {
                limit?: number;
                after?: string;
                /** @description Words from an id, name, email or phone. A page checks about 10000 candidates, so it may be short. */
                q?: string;
                /** @description Exactly this address, in any letter case. Required of a storefront. */
                email?: string;
                group?: string;
                /** @description Separated by commas. */
                ids?: string[];
            };
            header?: {
                /** @description The Log-Position of a write that this read must see. */
                "Min-Log-Position"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Customer"][];
                        next: string | null;
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    addCustomer: {
        parameters: {
            query?: never;
            header?: {
                /** @description The ETag that you read. If it is stale, the answer is 412. */
                "If-Match"?: string;
                /** @description `*`: create, and never replace. */
                "If-None-Match"?: string;
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name: string;
                    /** Format: email */
                    email?: string | null;
                    phone?: string | null;
                    /** @description Their language, and their way of writing dates and money, such as `de` or `pt-BR`. */
                    locale?: string | null;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    /** @description Send it as If-Match with an edit. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Customer"];
                };
            };
            201: {
                headers: {
                    /** @description Send it as If-Match with an edit. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Customer"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getCustomer: {
        parameters: {
            query?: never;
            header?: {
                /** @description The Log-Position of a write that this read must see. */
                "Min-Log-Position"?: string;
            };
            path: {
                /** @description The shop's own opaque id for a person. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    /** @description Send it as If-Match with an edit. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Customer"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    saveCustomer: {
        parameters: {
            query?: never;
            header?: {
                /** @description The ETag that you read. If it is stale, the answer is 412. */
                "If-Match"?: string;
                /** @description `*`: create, and never replace. */
                "If-None-Match"?: string;
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @description The shop's own opaque id for a person. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    name?: string | null;
                    /** Format: email */
                    email?: string | null;
                    phone?: string | null;
                    /** @description Their language, and their way of writing dates and money, such as `de` or `pt-BR`. */
                    locale?: string | null;
                    /** @description Your own labels, up to 20. Not for personal data. */
                    metadata?: {
                        [key: string]: string;
                    };
                    /** @description For prices, so only staff can change them. A PUT that leaves this out keeps the groups. */
                    groups?: string[];
                    /** @description May be sent back as it was read. */
                    readonly id?: unknown;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    /** @description Send it as If-Match with an edit. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Customer"];
                };
            };
            201: {
                headers: {
                    /** @description Send it as If-Match with an edit. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Customer"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    eraseCustomer: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @description The shop's own opaque id for a person. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    patchCustomer: {
        parameters: {
            query?: never;
            header?: {
                /** @description The ETag that you read. If it is stale, the answer is 412. */
                "If-Match"?: string;
                /** @description `*`: create, and never replace. */
                "If-None-Match"?: string;
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @description The shop's own opaque id for a person. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    name?: (string | null) | null;
                    email?: (string | null) | null;
                    phone?: (string | null) | null;
                    locale?: (string | null) | null;
                    metadata?: {
                        [key: string]: string | null;
                    } | null;
                    groups?: string[] | null;
                    /** @description May be sent back as it was read. */
                    readonly id?: unknown;
                };
                "application/merge-patch+json": {
                    name?: (string | null) | null;
                    email?: (string | null) | null;
                    phone?: (string | null) | null;
                    locale?: (string | null) | null;
                    metadata?: {
                        [key: string]: string | null;
                    } | null;
                    groups?: string[] | null;
                    /** @description May be sent back as it was read. */
                    readonly id?: unknown;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    /** @description Send it as If-Match with an edit. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Customer"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listGroups: {
        parameters: {
            query?: {
                limit?: number;
                /** @description The `next` of the page before. */
                after?: string;
            };
            header?: {
                /** @description The Log-Position of a write that this read must see. */
                "Min-Log-Position"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: {
                            id: string;
                            /** @description How many are in it. */
                            customers: number;
                        }[];
                        next: string | null;
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getGuestBooking: {
        parameters: {
            query?: {
                /** @description The language of names and questions. Absent: the customer's. */
                locale?: string;
            };
            header?: never;
            path: {
                /** @description The last part of a guest link. */
                token: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GuestBooking"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getGuestDelivery: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The last part of a guest link. */
                token: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Null once it has expired. */
                        url: string | null;
                        /** Format: date */
                        expiresOn: string;
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getGuestCalendar: {
        parameters: {
            query?: {
                /** @description The language of names and questions. Absent: the customer's. */
                locale?: string;
            };
            header?: never;
            path: {
                /** @description The last part of a guest link. */
                token: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getGuestAnswers: {
        parameters: {
            query?: {
                /** @description The language of names and questions. Absent: the customer's. */
                locale?: string;
            };
            header?: never;
            path: {
                /** @description The last part of a guest link. */
                token: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GuestAnswers"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    answerAsGuest: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The last part of a guest link. */
                token: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description By question id. A question for each ticket takes a list, in the order of the tickets. Null is no answer. Erased with the customer. */
                    answers: {
                        [key: string]: ((string | number | boolean) | null) | ((string | number | boolean) | null)[];
                    };
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GuestBooking"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    cancelAsGuest: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The last part of a guest link. */
                token: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** @description Why. Erased with the customer. */
                    reason?: string;
                    /** @description What the guest was shown. If either is now another amount, nothing is cancelled. */
                    expected?: {
                        /** @default 0 */
                        refund?: number;
                        /** @default 0 */
                        fee?: number;
                    };
                    /** @description What the guest was shown. If it is now less, nothing is cancelled. */
                    expectedRefund?: number;
                    /** @description What the guest was shown. If it is now more, nothing is cancelled. */
                    expectedFee?: number;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GuestBooking"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getGuestEntry: {
        parameters: {
            query?: {
                /** @description The language of names and questions. Absent: the customer's. */
                locale?: string;
            };
            header?: never;
            path: {
                /** @description The last part of a guest link. */
                token: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GuestEntry"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    leaveWaitlistAsGuest: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The last part of a guest link. */
                token: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GuestEntry"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    findGuestSlots: {
        parameters: {
            query: {
                from: string;
                to: string;
                /** @description An offering with range timing is searched as a grid of this length. Absent: an hour, or the nearest that it allows. */
                durationMinutes?: number;
                /** @description For nights timing: the length of the stay. Absent: the shortest allowed. */
                nights?: number;
            };
            header?: never;
            path: {
                /** @description The last part of a guest link. */
                token: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        slots: {
                            /**
                             * Format: date-time
                             * @description Null for stock.
                             */
                            startsAt: string | null;
                            /** Format: date-time */
                            endsAt: string | null;
                            /** @description The total for a quantity of one, with compulsory fees and tax. Null when free. */
                            price: components["schemas"]["Money"] | null;
                            /** @description There is room for the booking's whole party. */
                            fits: boolean;
                        }[];
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    findGuestNights: {
        parameters: {
            query: {
                from: string;
                /** @description Included. */
                to: string;
            };
            header?: never;
            path: {
                /** @description The last part of a guest link. */
                token: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        nights: {
                            /** Format: date */
                            date: string;
                            /** @description With tax, and without fees. Null unless the price is by the night. */
                            price: components["schemas"]["Money"] | null;
                            /** @description There is room for the booking's whole party. */
                            fits: boolean;
                        }[];
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    previewGuestMove: {
        parameters: {
            query?: {
                /** @description The language of names and questions. Absent: the customer's. */
                locale?: string;
            };
            header?: never;
            path: {
                /** @description The last part of a guest link. */
                token: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** Format: date-time */
                    startsAt?: string;
                    /** Format: date-time */
                    endsAt?: string;
                    /** Format: date */
                    checkIn?: string;
                    /** Format: date */
                    checkOut?: string;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GuestPreview"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    moveAsGuest: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The last part of a guest link. */
                token: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** Format: date-time */
                    startsAt?: string;
                    /** Format: date-time */
                    endsAt?: string;
                    /** Format: date */
                    checkIn?: string;
                    /** Format: date */
                    checkOut?: string;
                    /**
                     * @description The amounts of the preview that the guest saw. If one is now another, nothing happens.
                     * @default {}
                     */
                    expected?: {
                        /** @default 0 */
                        total?: number;
                        /** @default 0 */
                        due?: number;
                        /** @default 0 */
                        refund?: number;
                    };
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PaymentAsk"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    previewGuestReduction: {
        parameters: {
            query?: {
                /** @description The language of names and questions. Absent: the customer's. */
                locale?: string;
            };
            header?: never;
            path: {
                /** @description The last part of a guest link. */
                token: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** @description Absent: what the tickets add up to, or 1. */
                    quantity?: number;
                    /** @description Absent: all are of the offering's first ticket type. */
                    tickets?: {
                        type: string;
                        /** @default 1 */
                        quantity?: number;
                    }[];
                    /** @description How many people come, for fees per person. Absent: the quantity. */
                    guests?: number;
                    /** @description The ids of the issued tickets that go, in place of what stays. */
                    returnTickets?: string[];
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GuestPreview"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    reduceAsGuest: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The last part of a guest link. */
                token: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** @description Absent: what the tickets add up to, or 1. */
                    quantity?: number;
                    /** @description Absent: all are of the offering's first ticket type. */
                    tickets?: {
                        type: string;
                        /** @default 1 */
                        quantity?: number;
                    }[];
                    /** @description How many people come, for fees per person. Absent: the quantity. */
                    guests?: number;
                    /** @description The ids of the issued tickets that go, in place of what stays. */
                    returnTickets?: string[];
                    /**
                     * @description The amounts of the preview that the guest saw. If one is now another, nothing happens.
                     * @default {}
                     */
                    expected?: {
                        /** @default 0 */
                        total?: number;
                        /** @default 0 */
                        due?: number;
                        /** @default 0 */
                        refund?: number;
                    };
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GuestBooking"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    previewGuestRenewal: {
        parameters: {
            query?: {
                /** @description The language of names and questions. Absent: the customer's. */
                locale?: string;
            };
            header?: never;
            path: {
                /** @description The last part of a guest link. */
                token: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** Format: date */
                    checkOut?: string;
                    /** Format: date-time */
                    endsAt?: string;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GuestPreview"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    renewAsGuest: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The last part of a guest link. */
                token: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** Format: date */
                    checkOut?: string;
                    /** Format: date-time */
                    endsAt?: string;
                    /**
                     * @description The amounts of the preview that the guest saw. If one is now another, nothing happens.
                     * @default {}
                     */
                    expected?: {
                        /** @default 0 */
                        total?: number;
                        /** @default 0 */
                        due?: number;
                        /** @default 0 */
                        refund?: number;
                    };
                    acceptTerms?: boolean;
                    /** @description By question id. A question for each ticket takes a list, in the order of the tickets. Null is no answer. Erased with the customer. */
                    answers?: {
                        [key: string]: ((string | number | boolean) | null) | ((string | number | boolean) | null)[];
                    };
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PaymentAsk"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    payBalanceAsGuest: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The last part of a guest link. */
                token: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** @description What the guest was shown. If another amount is due, nothing is asked for. */
                    expectedAmount?: number;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PaymentAsk"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    checkOutAsGuest: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The last part of a guest link. */
                token: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** @description What the guest was shown. If another amount is due, nothing is asked for. */
                    expectedAmount?: number;
                    acceptTerms?: boolean;
                    /** @description By question id. A question for each ticket takes a list, in the order of the tickets. Null is no answer. Erased with the customer. */
                    answers?: {
                        [key: string]: ((string | number | boolean) | null) | ((string | number | boolean) | null)[];
                    };
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PaymentAsk"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    checkGuestPayment: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The last part of a guest link. */
                token: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    paymentIntentId: string;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GuestPaymentState"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    tryTestCardAsGuest: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The last part of a guest link. */
                token: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    paymentIntentId: string;
                    /** @enum {string} */
                    card: "good" | "declined";
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GuestPaymentState"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    abandonGuestPayment: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The last part of a guest link. */
                token: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    paymentIntentId: string;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GuestBooking"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listGuestTickets: {
        parameters: {
            query?: {
                /** @description The language of names and questions. Absent: the customer's. */
                locale?: string;
            };
            header?: never;
            path: {
                /** @description The last part of a guest link. */
                token: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["HolderTicket"][];
                        next: string | null;
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getGuestTicketsPdf: {
        parameters: {
            query?: {
                /** @description The language of names and questions. Absent: the customer's. */
                locale?: string;
            };
            header?: never;
            path: {
                /** @description The last part of a guest link. */
                token: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    resendGuestLink: {
        parameters: {
            query?: never;
            header?: {
                /** @description The booking's ETag. If it is stale, the answer is 412. */
                "If-Match"?: string;
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Booking"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getDelivery: {
        parameters: {
            query?: never;
            header?: {
                /** @description The Log-Position of a write that this read must see. */
                "Min-Log-Position"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Delivery"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    setDelivery: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    url: string;
                    /**
                     * Format: date
                     * @description The last day on which it works, in the booking's zone.
                     */
                    expiresOn: string;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Delivery"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    sendDelivery: {
        parameters: {
            query?: never;
            header?: {
                /** @description The booking's ETag. If it is stale, the answer is 412. */
                "If-Match"?: string;
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Booking"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getSite: {
        parameters: {
            query?: never;
            header?: {
                /** @description From `POST /v1/public/sign-ins`. */
                "Customer-Token"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PublicSite"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listPublicOfferings: {
        parameters: {
            query?: {
                limit?: number;
                /** @description The `next` of the page before. */
                after?: string;
                /** @description The language of names and descriptions, such as `de`. */
                locale?: string;
            };
            header?: {
                /** @description From `POST /v1/public/sign-ins`. */
                "Customer-Token"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["PublicOffering"][];
                        next: string | null;
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getPublicOffering: {
        parameters: {
            query?: {
                /** @description The language of names and descriptions, such as `de`. */
                locale?: string;
            };
            header?: {
                /** @description From `POST /v1/public/sign-ins`. */
                "Customer-Token"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PublicOffering"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    findPublicSlots: {
        parameters: {
            query: {
                from: string;
                to: string;
                /** @description An offering with range timing is searched as a grid of this length. Absent: an hour, or the nearest that it allows. */
                durationMinutes?: number;
                /** @description For range timing: how far apart the starts are. Absent: the duration. */
                stepMinutes?: number;
                /** @description For nights timing: the length of the stay. Absent: the shortest allowed. */
                nights?: number;
                /** @description Only this resource of the offering's group counts. */
                resourceId?: string;
                /** @description The language of names and descriptions, such as `de`. */
                locale?: string;
            };
            header?: {
                /** @description From `POST /v1/public/sign-ins`. */
                "Customer-Token"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        slots: {
                            /**
                             * Format: date-time
                             * @description Null for stock.
                             */
                            startsAt: string | null;
                            /** Format: date-time */
                            endsAt: string | null;
                            /** @description The quantity that can be held. */
                            available: number;
                            /** @description The total for a quantity of one, with compulsory fees and tax. Null when free. */
                            price: components["schemas"]["Money"] | null;
                        }[];
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    findPublicNights: {
        parameters: {
            query: {
                from: string;
                /** @description Included. */
                to: string;
                /** @description Only this resource of the offering's group counts. */
                resourceId?: string;
                /** @description The language of names and descriptions, such as `de`. */
                locale?: string;
            };
            header?: {
                /** @description From `POST /v1/public/sign-ins`. */
                "Customer-Token"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        nights: {
                            /** Format: date */
                            date: string;
                            available: number;
                            /** @description With tax, and without fees. Null unless the price is by the night. */
                            price: components["schemas"]["Money"] | null;
                        }[];
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    findNearestSlots: {
        parameters: {
            query: {
                startsAt: string;
                quantity?: number;
                /** @description An offering with range timing is searched as a grid of this length. Absent: an hour, or the nearest that it allows. */
                durationMinutes?: number;
                /** @description For range timing: how far apart the starts are. Absent: the duration. */
                stepMinutes?: number;
                /** @description For nights timing: the length of the stay. Absent: the shortest allowed. */
                nights?: number;
                /** @description Only this resource of the offering's group counts. */
                resourceId?: string;
                /** @description The language of names and descriptions, such as `de`. */
                locale?: string;
            };
            header?: {
                /** @description From `POST /v1/public/sign-ins`. */
                "Customer-Token"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        slots: {
                            /**
                             * Format: date-time
                             * @description Null for stock.
                             */
                            startsAt: string | null;
                            /** Format: date-time */
                            endsAt: string | null;
                            /** @description The quantity that can be held. */
                            available: number;
                            /** @description The total for a quantity of one, with compulsory fees and tax. Null when free. */
                            price: components["schemas"]["Money"] | null;
                        }[];
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    quoteForVisitor: {
        parameters: {
            query?: {
                /** @description The language of names and descriptions, such as `de`. */
                locale?: string;
            };
            header?: {
                /** @description From `POST /v1/public/sign-ins`. */
                "Customer-Token"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** Format: date-time */
                    startsAt?: string;
                    /** Format: date-time */
                    endsAt?: string;
                    /** Format: date */
                    checkIn?: string;
                    /** Format: date */
                    checkOut?: string;
                    offeringId: string;
                    /** @description Absent: what the tickets add up to, or 1. */
                    quantity?: number;
                    /** @description Absent: all are of the offering's first ticket type. */
                    tickets?: {
                        type: string;
                        /** @default 1 */
                        quantity?: number;
                    }[];
                    /** @description How many people come, for fees per person. Absent: the quantity. */
                    guests?: number;
                    addOns?: {
                        id: string;
                        /** @default 1 */
                        quantity?: number;
                    }[];
                    /** @description It covers the whole cart. Letter case and spaces around it do not count. Blank: no code. */
                    promoCode?: string;
                    /** @description One resource of the offering's group. No other is taken instead. */
                    resourceId?: string;
                    /** @description A line of the bearer's cart. It is removed if this hold can be had, and kept if not. */
                    replaces?: string;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description With add-ons and tax. Null when free. */
                        total: components["schemas"]["Money"] | null;
                        /** @description The part of the total that is tax. Null when free. */
                        tax: components["schemas"]["Money"] | null;
                        lines: components["schemas"]["Line"][];
                        /** @description The total, divided by tax rate. What bears no tax is at 0%. */
                        taxes: components["schemas"]["TaxTotal"][];
                        /** @description What must be paid before it is confirmed. Null when free. */
                        dueUpFront: components["schemas"]["Money"] | null;
                        /**
                         * Format: date-time
                         * @description Null for stock.
                         */
                        startsAt: string | null;
                        /** Format: date-time */
                        endsAt: string | null;
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    holdForVisitor: {
        parameters: {
            query?: {
                /** @description The language of names and descriptions, such as `de`. */
                locale?: string;
            };
            header?: {
                /** @description From `POST /v1/public/sign-ins`. */
                "Customer-Token"?: string;
                /** @description 32 or more random characters. A repeat gives the same cart. */
                "idempotency-key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** Format: date-time */
                    startsAt?: string;
                    /** Format: date-time */
                    endsAt?: string;
                    /** Format: date */
                    checkIn?: string;
                    /** Format: date */
                    checkOut?: string;
                    offeringId: string;
                    /** @description Absent: what the tickets add up to, or 1. */
                    quantity?: number;
                    /** @description Absent: all are of the offering's first ticket type. */
                    tickets?: {
                        type: string;
                        /** @default 1 */
                        quantity?: number;
                    }[];
                    /** @description How many people come, for fees per person. Absent: the quantity. */
                    guests?: number;
                    addOns?: {
                        id: string;
                        /** @default 1 */
                        quantity?: number;
                    }[];
                    /** @description It covers the whole cart. Letter case and spaces around it do not count. Blank: no code. */
                    promoCode?: string;
                    /** @description One resource of the offering's group. No other is taken instead. */
                    resourceId?: string;
                    /** @description A line of the bearer's cart. It is removed if this hold can be had, and kept if not. */
                    replaces?: string;
                };
            };
        };
        responses: {
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: string;
                        /** @description For people to read out. Unique. */
                        reference: string;
                        cartId: string;
                        offeringId: string;
                        /**
                         * Format: date-time
                         * @description Null for stock.
                         */
                        startsAt: string | null;
                        /** Format: date-time */
                        endsAt: string | null;
                        /** Format: date */
                        checkIn?: string;
                        /** Format: date */
                        checkOut?: string;
                        timeZone: string;
                        quantity: number;
                        /** @description Present if its offering has ticket types. */
                        tickets?: {
                            type: string;
                            name: string;
                            quantity: number;
                        }[];
                        guests?: number;
                        addOns: {
                            id: string;
                            name: string;
                            quantity: number;
                            amount: number;
                        }[];
                        /**
                         * @description `expired` from the deadline on, swept or not.
                         * @enum {string}
                         */
                        status: "held" | "pending_approval" | "confirmed" | "in_service" | "completed" | "no_show" | "expired" | "cancelled";
                        /**
                         * @description `expired` from the deadline on, swept or not.
                         * @enum {string}
                         */
                        effectiveStatus: "held" | "pending_approval" | "confirmed" | "in_service" | "completed" | "no_show" | "expired" | "cancelled";
                        /**
                         * @description The status with the clock folded in.
                         * @enum {string}
                         */
                        stage: "awaiting_payment" | "awaiting_approval" | "confirmed" | "in_progress" | "needs_review" | "completed" | "closed" | "no_show" | "expired" | "cancelled";
                        /** Format: date-time */
                        expiresAt: string | null;
                        promoCode?: string;
                        /** @description With add-ons and tax. Null when free. */
                        total: components["schemas"]["Money"] | null;
                        /** @description The part of the total that is tax. Null when free. */
                        tax: components["schemas"]["Money"] | null;
                        lines: components["schemas"]["Line"][];
                        /** @description The total, divided by tax rate. What bears no tax is at 0%. */
                        taxes: components["schemas"]["TaxTotal"][];
                        /** @description All that arrived, before refunds. Null when free. */
                        paid: components["schemas"]["Money"] | null;
                        /** @description What has gone back. Null when free. */
                        refunded: components["schemas"]["Money"] | null;
                        /** @description What is owed back, and has not yet gone. Null when free. */
                        refunding: components["schemas"]["Money"] | null;
                        /** @description What is still to pay. Null when free. */
                        balance: components["schemas"]["Money"] | null;
                        /** @description What must be paid before it is confirmed. Null when free. */
                        dueUpFront: components["schemas"]["Money"] | null;
                        /** @description The offering's. */
                        name: string;
                        /** @description Which of the offering's `resources` it has. */
                        resourceName?: string;
                        questions: components["schemas"]["PublicQuestion"][];
                        terms: components["schemas"]["PublicTerms"];
                        issuesTickets: boolean;
                        /** @description Send it as the bearer of later calls. It cannot be read again. */
                        cartToken: string;
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getOwnCart: {
        parameters: {
            query?: {
                /** @description The language of names and descriptions, such as `de`. */
                locale?: string;
            };
            header?: {
                /** @description From `POST /v1/public/sign-ins`. */
                "Customer-Token"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PublicCart"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    removeOwnLine: {
        parameters: {
            query?: {
                /** @description The language of names and descriptions, such as `de`. */
                locale?: string;
            };
            header?: {
                /** @description From `POST /v1/public/sign-ins`. */
                "Customer-Token"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PublicCart"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    changeOwnLine: {
        parameters: {
            query?: {
                /** @description The language of names and descriptions, such as `de`. */
                locale?: string;
            };
            header?: {
                /** @description From `POST /v1/public/sign-ins`. */
                "Customer-Token"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** @description Absent: what the tickets add up to, or 1. */
                    quantity?: number;
                    /** @description Absent: all are of the offering's first ticket type. */
                    tickets?: {
                        type: string;
                        /** @default 1 */
                        quantity?: number;
                    }[];
                    /** @description How many people come, for fees per person. Absent: the quantity. */
                    guests?: number;
                    /** @description These take the place of those that it has. */
                    addOns?: {
                        id: string;
                        /** @default 1 */
                        quantity?: number;
                    }[];
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PublicCart"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    setOwnCode: {
        parameters: {
            query?: {
                /** @description The language of names and descriptions, such as `de`. */
                locale?: string;
            };
            header?: {
                /** @description From `POST /v1/public/sign-ins`. */
                "Customer-Token"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    code: string;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PublicCart"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    removeOwnCode: {
        parameters: {
            query?: {
                /** @description The language of names and descriptions, such as `de`. */
                locale?: string;
            };
            header?: {
                /** @description From `POST /v1/public/sign-ins`. */
                "Customer-Token"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PublicCart"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    signCartIn: {
        parameters: {
            query?: {
                /** @description The language of names and descriptions, such as `de`. */
                locale?: string;
            };
            header?: {
                /** @description From `POST /v1/public/sign-ins`. */
                "Customer-Token"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PublicCart"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    checkOutVisitor: {
        parameters: {
            query?: {
                /** @description The language of names and descriptions, such as `de`. */
                locale?: string;
            };
            header?: {
                /** @description From `POST /v1/public/sign-ins`. */
                "Customer-Token"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Needed where approval comes with terms. */
                    acceptTerms?: boolean;
                    customer: {
                        name: string;
                        /** Format: email */
                        email: string;
                        phone?: string;
                        /** @description The language of their mail, if they are a new customer. */
                        locale?: string;
                    };
                    /** @description By booking id. Send them with every checkout. */
                    answers?: {
                        [key: string]: {
                            [key: string]: ((string | number | boolean) | null) | ((string | number | boolean) | null)[];
                        };
                    };
                    payAtDesk?: boolean;
                    /** @description What the visitor was shown. If another amount is due, nothing is done. */
                    expectedAmount?: number;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /**
                         * Format: date-time
                         * @description The service's time, for a countdown.
                         */
                        now: string;
                        /**
                         * @description `paying`: a checkout locks it. `processing`: a bank is working on its payment.
                         * @enum {string}
                         */
                        state: "open" | "paying" | "processing" | "requested" | "confirmed" | "expired" | "empty";
                        /**
                         * Format: date-time
                         * @description The first deadline among its live holds.
                         */
                        expiresAt: string | null;
                        promoCode: string | null;
                        total: components["schemas"]["Money"] | null;
                        tax: components["schemas"]["Money"] | null;
                        /** @description The total, divided by tax rate. What bears no tax is at 0%. */
                        taxes: components["schemas"]["TaxTotal"][];
                        /** @description What checkout would ask for. */
                        due: components["schemas"]["Money"] | null;
                        canPayAtDesk: boolean;
                        /** @description A limit for each customer applies, so checkout needs a Customer-Token. */
                        needsSignIn: boolean;
                        signedIn: boolean;
                        /** @description Its live lines or, if it has none, those that expired. */
                        bookings: components["schemas"]["PublicBooking"][];
                        /** @description For Stripe.js. Null if there is nothing to pay now. */
                        clientSecret: string | null;
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    abandonOwnCheckout: {
        parameters: {
            query?: {
                /** @description The language of names and descriptions, such as `de`. */
                locale?: string;
            };
            header?: {
                /** @description From `POST /v1/public/sign-ins`. */
                "Customer-Token"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PublicCart"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    refreshOwnPayment: {
        parameters: {
            query?: {
                /** @description The language of names and descriptions, such as `de`. */
                locale?: string;
            };
            header?: {
                /** @description From `POST /v1/public/sign-ins`. */
                "Customer-Token"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PublicCart"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    payWithTestCard: {
        parameters: {
            query?: {
                /** @description The language of names and descriptions, such as `de`. */
                locale?: string;
            };
            header?: {
                /** @description From `POST /v1/public/sign-ins`. */
                "Customer-Token"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @enum {string} */
                    card: "good" | "declined";
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /**
                         * Format: date-time
                         * @description The service's time, for a countdown.
                         */
                        now: string;
                        /**
                         * @description `paying`: a checkout locks it. `processing`: a bank is working on its payment.
                         * @enum {string}
                         */
                        state: "open" | "paying" | "processing" | "requested" | "confirmed" | "expired" | "empty";
                        /**
                         * Format: date-time
                         * @description The first deadline among its live holds.
                         */
                        expiresAt: string | null;
                        promoCode: string | null;
                        total: components["schemas"]["Money"] | null;
                        tax: components["schemas"]["Money"] | null;
                        /** @description The total, divided by tax rate. What bears no tax is at 0%. */
                        taxes: components["schemas"]["TaxTotal"][];
                        /** @description What checkout would ask for. */
                        due: components["schemas"]["Money"] | null;
                        canPayAtDesk: boolean;
                        /** @description A limit for each customer applies, so checkout needs a Customer-Token. */
                        needsSignIn: boolean;
                        signedIn: boolean;
                        /** @description Its live lines or, if it has none, those that expired. */
                        bookings: components["schemas"]["PublicBooking"][];
                        declined: boolean;
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listOwnTickets: {
        parameters: {
            query?: {
                /** @description The language of names and descriptions, such as `de`. */
                locale?: string;
            };
            header?: {
                /** @description From `POST /v1/public/sign-ins`. */
                "Customer-Token"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: {
                            id: string;
                            /** @description The name of its ticket type. */
                            type: string | null;
                            /** @description The name on it. Null: not asked, not given, or erased. */
                            attendee: string | null;
                            /**
                             * @description Why it admits nobody, whatever the time.
                             * @enum {string|null}
                             */
                            voidReason: "cancelled" | "no_show" | "over" | "withdrawn" | null;
                            /** Format: date-time */
                            checkedInAt: string | null;
                            /** @description Secret. Null if it is void. */
                            code: string | null;
                            bookingId: string;
                        }[];
                        next: string | null;
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getOwnTicketsPdf: {
        parameters: {
            query?: {
                /** @description The language of names and descriptions, such as `de`. */
                locale?: string;
            };
            header?: {
                /** @description From `POST /v1/public/sign-ins`. */
                "Customer-Token"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getOwnCalendar: {
        parameters: {
            query?: {
                /** @description The language of names and descriptions, such as `de`. */
                locale?: string;
            };
            header?: {
                /** @description From `POST /v1/public/sign-ins`. */
                "Customer-Token"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    mailSignInCode: {
        parameters: {
            query?: never;
            header?: {
                /** @description From `POST /v1/public/sign-ins`. */
                "Customer-Token"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** Format: email */
                    email: string;
                    locale?: string;
                };
            };
        };
        responses: {
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Send it back with the code. */
                        challenge: string;
                        /** Format: date-time */
                        expiresAt: string;
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    signVisitorIn: {
        parameters: {
            query?: never;
            header?: {
                /** @description From `POST /v1/public/sign-ins`. */
                "Customer-Token"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    challenge: string;
                    /** Format: email */
                    email: string;
                    code: string;
                };
            };
        };
        responses: {
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Send it in the header Customer-Token. */
                        customerToken: string;
                        /** Format: date-time */
                        expiresAt: string;
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getMe: {
        parameters: {
            query?: {
                /** @description The language of names and descriptions, such as `de`. */
                locale?: string;
            };
            header?: {
                /** @description From `POST /v1/public/sign-ins`. */
                "Customer-Token"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        email: string;
                        name: string | null;
                        phone: string | null;
                        /** @description Whether they are in any customer group. */
                        isMember: boolean;
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    signVisitorOut: {
        parameters: {
            query?: never;
            header?: {
                /** @description From `POST /v1/public/sign-ins`. */
                "Customer-Token"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listMyBookings: {
        parameters: {
            query?: {
                /** @description The language of names and descriptions, such as `de`. */
                locale?: string;
            };
            header?: {
                /** @description From `POST /v1/public/sign-ins`. */
                "Customer-Token"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["PublicBooking"][];
                        next: string | null;
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    linkToMyBooking: {
        parameters: {
            query?: {
                /** @description The language of names and descriptions, such as `de`. */
                locale?: string;
            };
            header?: {
                /** @description From `POST /v1/public/sign-ins`. */
                "Customer-Token"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        url: string;
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    joinAsVisitor: {
        parameters: {
            query?: never;
            header?: {
                /** @description From `POST /v1/public/sign-ins`. */
                "Customer-Token"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** Format: date-time */
                    startsAt?: string;
                    /** Format: date-time */
                    endsAt?: string;
                    /** Format: date */
                    checkIn?: string;
                    /** Format: date */
                    checkOut?: string;
                    offeringId: string;
                    /** @description Absent: what the tickets add up to, or 1. */
                    quantity?: number;
                    /** @description Absent: all are of the offering's first ticket type. */
                    tickets?: {
                        type: string;
                        /** @default 1 */
                        quantity?: number;
                    }[];
                    /** @description How many people come, for fees per person. Absent: the quantity. */
                    guests?: number;
                    /** @description To the owner. */
                    message?: string;
                    /** @description Used if no customer has the address yet. */
                    customer: {
                        name: string;
                        phone?: string;
                        /** @description The language of their mail, if they are a new customer. */
                        locale?: string;
                    };
                };
            };
        };
        responses: {
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: string;
                        status: string;
                        /** Format: date-time */
                        startsAt: string | null;
                        /** Format: date-time */
                        endsAt: string | null;
                        quantity: number;
                        /** Format: date-time */
                        expiresAt: string;
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listMessages: {
        parameters: {
            query?: {
                limit?: number;
                /** @description The `next` of the page before. */
                after?: string;
                status?: "queued" | "retrying" | "sent" | "failed" | "no_address" | "no_server" | "outdated";
                bookingId?: string;
            };
            header?: {
                /** @description The Log-Position of a write that this read must see. */
                "Min-Log-Position"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Message"][];
                        next: string | null;
                        /**
                         * @description Where mail goes. With `none`, no server is set and nothing goes out.
                         * @enum {string}
                         */
                        outlet: "smtp" | "inbox" | "none";
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    resendMessage: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Message"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listInbox: {
        parameters: {
            query?: {
                limit?: number;
                /** @description The `next` of the page before. */
                after?: string;
            };
            header?: {
                /** @description The Log-Position of a write that this read must see. */
                "Min-Log-Position"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["InboxMail"][];
                        next: string | null;
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getContact: {
        parameters: {
            query?: never;
            header?: {
                /** @description The Log-Position of a write that this read must see. */
                "Min-Log-Position"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    /** @description Send it as If-Match with an edit. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Contact"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    saveContact: {
        parameters: {
            query?: never;
            header?: {
                /** @description The ETag that you read. If it is stale, the answer is 412. */
                "If-Match"?: string;
                /** @description `*`: create, and never replace. */
                "If-None-Match"?: string;
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name?: string | null;
                    /**
                     * Format: email
                     * @description Null erases the contact, as `DELETE` does.
                     */
                    email: string | null;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    /** @description Send it as If-Match with an edit. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Contact"];
                };
            };
            201: {
                headers: {
                    /** @description Send it as If-Match with an edit. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Contact"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    removeContact: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listWordings: {
        parameters: {
            query?: never;
            header?: {
                /** @description The Log-Position of a write that this read must see. */
                "Min-Log-Position"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: {
                            /** @enum {string} */
                            kind: "confirmed" | "reminder" | "moved" | "changed" | "cancelled" | "ended_early" | "handed_over" | "request_sent" | "request_approved" | "request_declined" | "request_expired" | "entry_joined" | "offer" | "offer_accepted" | "offer_ended" | "renewal_invitation" | "entry_voided" | "entry_expired" | "receipt" | "payment_processing" | "payment_overdue" | "payment_failed" | "payment_returned" | "refund" | "refund_failed" | "charge_failed" | "balance_due" | "guest_link" | "tickets_replaced" | "delivery" | "abandoned_cart";
                            /** @description The languages that have own words. */
                            rewordedIn: ("en" | "de" | "es" | "fr" | "pt")[];
                        }[];
                        /** @enum {string|null} */
                        next: null;
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getWording: {
        parameters: {
            query?: never;
            header?: {
                /** @description The Log-Position of a write that this read must see. */
                "Min-Log-Position"?: string;
            };
            path: {
                kind: "confirmed" | "reminder" | "moved" | "changed" | "cancelled" | "ended_early" | "handed_over" | "request_sent" | "request_approved" | "request_declined" | "request_expired" | "entry_joined" | "offer" | "offer_accepted" | "offer_ended" | "renewal_invitation" | "entry_voided" | "entry_expired" | "receipt" | "payment_processing" | "payment_overdue" | "payment_failed" | "payment_returned" | "refund" | "refund_failed" | "charge_failed" | "balance_due" | "guest_link" | "tickets_replaced" | "delivery" | "abandoned_cart";
                language: "en" | "de" | "es" | "fr" | "pt";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    /** @description Send it as If-Match with an edit. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MailWording"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    rewordMail: {
        parameters: {
            query?: never;
            header?: {
                /** @description The ETag that you read. If it is stale, the answer is 412. */
                "If-Match"?: string;
                /** @description `*`: create, and never replace. */
                "If-None-Match"?: string;
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                kind: "confirmed" | "reminder" | "moved" | "changed" | "cancelled" | "ended_early" | "handed_over" | "request_sent" | "request_approved" | "request_declined" | "request_expired" | "entry_joined" | "offer" | "offer_accepted" | "offer_ended" | "renewal_invitation" | "entry_voided" | "entry_expired" | "receipt" | "payment_processing" | "payment_overdue" | "payment_failed" | "payment_returned" | "refund" | "refund_failed" | "charge_failed" | "balance_due" | "guest_link" | "tickets_replaced" | "delivery" | "abandoned_cart";
                language: "en" | "de" | "es" | "fr" | "pt";
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    subject?: string;
                    heading?: string;
                    /** @description The greeting and what follows it, before the facts. A blank line begins a paragraph. */
                    opening?: string;
                    /** @description After the details of the booking. There is none by default. */
                    closing?: string;
                    /** @description May be sent back as it was read. */
                    readonly kind?: unknown;
                    /** @description May be sent back as it was read. */
                    readonly language?: unknown;
                    /** @description May be sent back as it was read. */
                    readonly defaults?: unknown;
                    /** @description May be sent back as it was read. */
                    readonly placeholders?: unknown;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    /** @description Send it as If-Match with an edit. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MailWording"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    resetWording: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                kind: "confirmed" | "reminder" | "moved" | "changed" | "cancelled" | "ended_early" | "handed_over" | "request_sent" | "request_approved" | "request_declined" | "request_expired" | "entry_joined" | "offer" | "offer_accepted" | "offer_ended" | "renewal_invitation" | "entry_voided" | "entry_expired" | "receipt" | "payment_processing" | "payment_overdue" | "payment_failed" | "payment_returned" | "refund" | "refund_failed" | "charge_failed" | "balance_due" | "guest_link" | "tickets_replaced" | "delivery" | "abandoned_cart";
                language: "en" | "de" | "es" | "fr" | "pt";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    previewMail: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                kind: "confirmed" | "reminder" | "moved" | "changed" | "cancelled" | "ended_early" | "handed_over" | "request_sent" | "request_approved" | "request_declined" | "request_expired" | "entry_joined" | "offer" | "offer_accepted" | "offer_ended" | "renewal_invitation" | "entry_voided" | "entry_expired" | "receipt" | "payment_processing" | "payment_overdue" | "payment_failed" | "payment_returned" | "refund" | "refund_failed" | "charge_failed" | "balance_due" | "guest_link" | "tickets_replaced" | "delivery" | "abandoned_cart";
                language: "en" | "de" | "es" | "fr" | "pt";
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    subject?: string;
                    heading?: string;
                    /** @description The greeting and what follows it, before the facts. A blank line begins a paragraph. */
                    opening?: string;
                    /** @description After the details of the booking. There is none by default. */
                    closing?: string;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MailPreview"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listWebhookEndpoints: {
        parameters: {
            query?: {
                limit?: number;
                /** @description The `next` of the page before. */
                after?: string;
            };
            header?: {
                /** @description The Log-Position of a write that this read must see. */
                "Min-Log-Position"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["WebhookEndpoint"][];
                        next: string | null;
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    addWebhookEndpoint: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    url: string;
                    /**
                     * @description Absent: all.
                     * @default [
                     *       "booking.cancelled",
                     *       "booking.changed",
                     *       "booking.completed",
                     *       "booking.confirmed",
                     *       "booking.expired",
                     *       "booking.held",
                     *       "booking.moved",
                     *       "booking.no_show",
                     *       "booking.requested",
                     *       "payment.received",
                     *       "payment.refunded",
                     *       "ticket.check_in_undone",
                     *       "ticket.checked_in",
                     *       "ticket.wrong_entry",
                     *       "waitlist.expired",
                     *       "waitlist.joined",
                     *       "waitlist.offered",
                     *       "waitlist.promoted",
                     *       "waitlist.renewal_invited",
                     *       "waitlist.voided"
                     *     ]
                     */
                    eventTypes?: ("booking.cancelled" | "booking.changed" | "booking.completed" | "booking.confirmed" | "booking.expired" | "booking.held" | "booking.moved" | "booking.no_show" | "booking.requested" | "payment.received" | "payment.refunded" | "ticket.check_in_undone" | "ticket.checked_in" | "ticket.wrong_entry" | "waitlist.expired" | "waitlist.joined" | "waitlist.offered" | "waitlist.promoted" | "waitlist.renewal_invited" | "waitlist.voided")[];
                };
            };
        };
        responses: {
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: string;
                        host: string;
                        /** @description Null for an auditor, because it may hold a token, and while its key is missing. */
                        url: string | null;
                        eventTypes: ("booking.cancelled" | "booking.changed" | "booking.completed" | "booking.confirmed" | "booking.expired" | "booking.held" | "booking.moved" | "booking.no_show" | "booking.requested" | "payment.received" | "payment.refunded" | "ticket.check_in_undone" | "ticket.checked_in" | "ticket.wrong_entry" | "waitlist.expired" | "waitlist.joined" | "waitlist.offered" | "waitlist.promoted" | "waitlist.renewal_invited" | "waitlist.voided")[];
                        /** Format: date-time */
                        createdAt: string;
                        /**
                         * Format: date-time
                         * @description When it answered 410. Nothing is sent until it is resumed.
                         */
                        disabledAt: string | null;
                        /** @description Verifies the signatures. Shown here only. */
                        secret: string;
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    removeWebhookEndpoint: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebhookEndpoint"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    resumeWebhookEndpoint: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebhookEndpoint"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listWebhookDeliveries: {
        parameters: {
            query?: {
                limit?: number;
                /** @description The `next` of the page before. */
                after?: string;
                status?: "pending" | "delivered" | "failed";
            };
            header?: {
                /** @description The Log-Position of a write that this read must see. */
                "Min-Log-Position"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["WebhookDelivery"][];
                        next: string | null;
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    redeliverWebhook: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
                deliveryId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: string;
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getCalendarFeed: {
        parameters: {
            query?: never;
            header?: {
                /** @description The Log-Position of a write that this read must see. */
                "Min-Log-Position"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        active: boolean;
                        /** Format: date-time */
                        issuedAt: string | null;
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    issueCalendarFeed: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        active: boolean;
                        /** Format: date-time */
                        issuedAt: string | null;
                        /** @description Shown here only: just the hash of its token is stored. */
                        url: string;
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    revokeCalendarFeed: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        active: boolean;
                        /** Format: date-time */
                        issuedAt: string | null;
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getResourceCalendar: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                token: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/calendar": string;
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    streamAvailability: {
        parameters: {
            query: {
                from: string;
                to: string;
                resourceIds: string[];
            };
            header?: {
                /** @description The Log-Position of a write that this read must see. */
                "Min-Log-Position"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/event-stream": string;
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getSettings: {
        parameters: {
            query?: never;
            header?: {
                /** @description The Log-Position of a write that this read must see. */
                "Min-Log-Position"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    /** @description Send it as If-Match with an edit. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Where the business's days begin and end, in the dashboard and in totals. */
                        timeZone?: string;
                        /**
                         * @description A customer may have live holds in one cart only.
                         * @default false
                         */
                        oneCheckoutPerCustomer: boolean;
                        /**
                         * @description A customer may wait for a resource once, and not once for each time.
                         * @default false
                         */
                        oneWaitlistEntryPerResource: boolean;
                        /**
                         * @description Staff make every refund by hand, as they do for cash.
                         * @default false
                         */
                        manualRefunds: boolean;
                        /**
                         * @description Write to a customer when a cart's last hold lapses.
                         * @default false
                         */
                        abandonedCartMail: boolean;
                        /**
                         * @description Tell the staff of each new, moved or cancelled booking. Requests and alerts go out anyway.
                         * @default true
                         */
                        staffBookingMail: boolean;
                        /** @description What customers see of the business. */
                        business?: {
                            name?: string;
                            /** @description From `POST /v1/pictures`. */
                            logo?: string;
                            colour?: string;
                            /**
                             * Format: email
                             * @description Where customers can write. It is public.
                             */
                            email?: string;
                            phone?: string;
                            /** @description The postal address. It may have several lines. */
                            address?: string;
                            termsUrl?: string;
                            privacyUrl?: string;
                            /**
                             * @description That of its own texts, and for customers whose language is not known. Absent: `en`.
                             * @enum {string}
                             */
                            language?: "en" | "de" | "es" | "fr" | "pt";
                        };
                        /** @description `timeZone`, or else the zone that most resources have, or else UTC. */
                        effectiveTimeZone: string;
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    changeSettings: {
        parameters: {
            query?: never;
            header?: {
                /** @description The ETag that you read. If it is stale, the answer is 412. */
                "If-Match"?: string;
                /** @description `*`: create, and never replace. */
                "If-None-Match"?: string;
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** @description Where the business's days begin and end, in the dashboard and in totals. */
                    timeZone?: string;
                    /**
                     * @description A customer may have live holds in one cart only.
                     * @default false
                     */
                    oneCheckoutPerCustomer?: boolean;
                    /**
                     * @description A customer may wait for a resource once, and not once for each time.
                     * @default false
                     */
                    oneWaitlistEntryPerResource?: boolean;
                    /**
                     * @description Staff make every refund by hand, as they do for cash.
                     * @default false
                     */
                    manualRefunds?: boolean;
                    /**
                     * @description Write to a customer when a cart's last hold lapses.
                     * @default false
                     */
                    abandonedCartMail?: boolean;
                    /**
                     * @description Tell the staff of each new, moved or cancelled booking. Requests and alerts go out anyway.
                     * @default true
                     */
                    staffBookingMail?: boolean;
                    /** @description What customers see of the business. */
                    business?: {
                        name?: string;
                        /** @description From `POST /v1/pictures`. */
                        logo?: string;
                        colour?: string;
                        /**
                         * Format: email
                         * @description Where customers can write. It is public.
                         */
                        email?: string;
                        phone?: string;
                        /** @description The postal address. It may have several lines. */
                        address?: string;
                        termsUrl?: string;
                        privacyUrl?: string;
                        /**
                         * @description That of its own texts, and for customers whose language is not known. Absent: `en`.
                         * @enum {string}
                         */
                        language?: "en" | "de" | "es" | "fr" | "pt";
                    };
                    /** @description May be sent back as it was read. */
                    readonly effectiveTimeZone?: unknown;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    /** @description Send it as If-Match with an edit. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Where the business's days begin and end, in the dashboard and in totals. */
                        timeZone?: string;
                        /**
                         * @description A customer may have live holds in one cart only.
                         * @default false
                         */
                        oneCheckoutPerCustomer: boolean;
                        /**
                         * @description A customer may wait for a resource once, and not once for each time.
                         * @default false
                         */
                        oneWaitlistEntryPerResource: boolean;
                        /**
                         * @description Staff make every refund by hand, as they do for cash.
                         * @default false
                         */
                        manualRefunds: boolean;
                        /**
                         * @description Write to a customer when a cart's last hold lapses.
                         * @default false
                         */
                        abandonedCartMail: boolean;
                        /**
                         * @description Tell the staff of each new, moved or cancelled booking. Requests and alerts go out anyway.
                         * @default true
                         */
                        staffBookingMail: boolean;
                        /** @description What customers see of the business. */
                        business?: {
                            name?: string;
                            /** @description From `POST /v1/pictures`. */
                            logo?: string;
                            colour?: string;
                            /**
                             * Format: email
                             * @description Where customers can write. It is public.
                             */
                            email?: string;
                            phone?: string;
                            /** @description The postal address. It may have several lines. */
                            address?: string;
                            termsUrl?: string;
                            privacyUrl?: string;
                            /**
                             * @description That of its own texts, and for customers whose language is not known. Absent: `en`.
                             * @enum {string}
                             */
                            language?: "en" | "de" | "es" | "fr" | "pt";
                        };
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    patchSettings: {
        parameters: {
            query?: never;
            header?: {
                /** @description The ETag that you read. If it is stale, the answer is 412. */
                "If-Match"?: string;
                /** @description `*`: create, and never replace. */
                "If-None-Match"?: string;
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    timeZone?: string | null;
                    oneCheckoutPerCustomer?: boolean | null;
                    oneWaitlistEntryPerResource?: boolean | null;
                    manualRefunds?: boolean | null;
                    abandonedCartMail?: boolean | null;
                    staffBookingMail?: boolean | null;
                    business?: {
                        name?: string | null;
                        logo?: string | null;
                        colour?: string | null;
                        email?: string | null;
                        phone?: string | null;
                        address?: string | null;
                        termsUrl?: string | null;
                        privacyUrl?: string | null;
                        language?: ("en" | "de" | "es" | "fr" | "pt") | null;
                    } | null;
                    /** @description May be sent back as it was read. */
                    readonly effectiveTimeZone?: unknown;
                };
                "application/merge-patch+json": {
                    timeZone?: string | null;
                    oneCheckoutPerCustomer?: boolean | null;
                    oneWaitlistEntryPerResource?: boolean | null;
                    manualRefunds?: boolean | null;
                    abandonedCartMail?: boolean | null;
                    staffBookingMail?: boolean | null;
                    business?: {
                        name?: string | null;
                        logo?: string | null;
                        colour?: string | null;
                        email?: string | null;
                        phone?: string | null;
                        address?: string | null;
                        termsUrl?: string | null;
                        privacyUrl?: string | null;
                        language?: ("en" | "de" | "es" | "fr" | "pt") | null;
                    } | null;
                    /** @description May be sent back as it was read. */
                    readonly effectiveTimeZone?: unknown;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    /** @description Send it as If-Match with an edit. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Where the business's days begin and end, in the dashboard and in totals. */
                        timeZone?: string;
                        /**
                         * @description A customer may have live holds in one cart only.
                         * @default false
                         */
                        oneCheckoutPerCustomer: boolean;
                        /**
                         * @description A customer may wait for a resource once, and not once for each time.
                         * @default false
                         */
                        oneWaitlistEntryPerResource: boolean;
                        /**
                         * @description Staff make every refund by hand, as they do for cash.
                         * @default false
                         */
                        manualRefunds: boolean;
                        /**
                         * @description Write to a customer when a cart's last hold lapses.
                         * @default false
                         */
                        abandonedCartMail: boolean;
                        /**
                         * @description Tell the staff of each new, moved or cancelled booking. Requests and alerts go out anyway.
                         * @default true
                         */
                        staffBookingMail: boolean;
                        /** @description What customers see of the business. */
                        business?: {
                            name?: string;
                            /** @description From `POST /v1/pictures`. */
                            logo?: string;
                            colour?: string;
                            /**
                             * Format: email
                             * @description Where customers can write. It is public.
                             */
                            email?: string;
                            phone?: string;
                            /** @description The postal address. It may have several lines. */
                            address?: string;
                            termsUrl?: string;
                            privacyUrl?: string;
                            /**
                             * @description That of its own texts, and for customers whose language is not known. Absent: `en`.
                             * @enum {string}
                             */
                            language?: "en" | "de" | "es" | "fr" | "pt";
                        };
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listKeys: {
        parameters: {
            query?: {
                limit?: number;
                /** @description The `next` of the page before. */
                after?: string;
            };
            header?: {
                /** @description The Log-Position of a write that this read must see. */
                "Min-Log-Position"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["ApiKey"][];
                        next: string | null;
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    issueKey: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name: string;
                    /** @enum {string} */
                    role: "admin" | "owner" | "desk" | "door" | "storefront" | "auditor" | "metrics";
                    ownerId?: string;
                    /** @description Limits a `desk` or a `door` to the bookings on these resources. Absent: all. */
                    resourceIds?: string[];
                    /** @description False: `ownerId` must be in use. True: it need not be. Absent: it must not look like one mistyped. */
                    newOwner?: boolean;
                };
            };
        };
        responses: {
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: string;
                        name: string;
                        /** @enum {string} */
                        role: "admin" | "owner" | "desk" | "door" | "storefront" | "auditor" | "metrics";
                        ownerId: string | null;
                        /** @description Null: not limited to some resources. */
                        resourceIds: string[] | null;
                        /** Format: date-time */
                        createdAt: string;
                        /** Format: date-time */
                        revokedAt: string | null;
                        /** @description Shown here only: just its hash is stored. */
                        key: string;
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    revokeKey: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ApiKey"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listRoles: {
        parameters: {
            query?: never;
            header?: {
                /** @description The Log-Position of a write that this read must see. */
                "Min-Log-Position"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Role"][];
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getSession: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Session"] | null;
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    signIn: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    key: string;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Session"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    signOut: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getSignInOptions: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Someone has a password. */
                        hasAccounts: boolean;
                        /** @description Links can be mailed. */
                        sendsMail: boolean;
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    signInWithPassword: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    email: string;
                    password: string;
                    /** @description The authenticator's code, or a recovery code. */
                    code?: string;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Session"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    requestPasswordLink: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** Format: email */
                    email: string;
                };
            };
        };
        responses: {
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    inspectPasswordLink: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description What follows the "#" in the link. */
                    token: string;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        name: string | null;
                        /** @description Null if the link names nobody. Then send `details` with it. */
                        email: string | null;
                        isInvitation: boolean;
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    usePasswordLink: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description What follows the "#" in the link. */
                    token: string;
                    password: string;
                    /** @description Only for a link that names nobody. */
                    details?: {
                        name: string;
                        /** Format: email */
                        email: string;
                    };
                };
            };
        };
        responses: {
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getAccount: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description The log names them as `<role>:<id>`. */
                        id: string;
                        name: string | null;
                        email: string | null;
                        /** @enum {string} */
                        role: "admin" | "owner" | "desk" | "door" | "storefront" | "auditor" | "metrics";
                        ownerId: string | null;
                        /** @description Null: not limited to some resources. */
                        resourceIds: string[] | null;
                        /**
                         * @description `invited`: they have no password.
                         * @enum {string}
                         */
                        status: "invited" | "active" | "removed" | "erased";
                        hasAuthenticator: boolean;
                        /** @description Their latest link could not be mailed. */
                        mailFailed: boolean;
                        /** Format: date-time */
                        createdAt: string;
                        /** Format: date-time */
                        removedAt: string | null;
                        recoveryCodesLeft: number;
                        authenticatorIsRequired: boolean;
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    changePassword: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    password: string;
                    newPassword: string;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Session"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    beginAuthenticator: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    password: string;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Shown here only. Each stands in for a code once. */
                        recoveryCodes: string[];
                        /** @description An otpauth address, to show as a QR code. */
                        uri: string;
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    confirmAuthenticator: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    code: string;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Session"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    removeAuthenticator: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    password: string;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Session"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    replaceRecoveryCodes: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    password: string;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Shown here only. Each stands in for a code once. */
                        recoveryCodes: string[];
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listOwnSessions: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["StaffSession"][];
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    endOwnSession: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listStaff: {
        parameters: {
            query?: {
                limit?: number;
                /** @description The `next` of the page before. */
                after?: string;
            };
            header?: {
                /** @description The Log-Position of a write that this read must see. */
                "Min-Log-Position"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["StaffMember"][];
                        next: string | null;
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    inviteStaff: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @enum {string} */
                    role: "admin" | "owner" | "desk" | "door" | "storefront" | "auditor" | "metrics";
                    ownerId?: string;
                    /** @description Limits a `desk` or a `door` to the bookings on these resources. Absent: all. */
                    resourceIds?: string[];
                    /** @description As for an API key. */
                    newOwner?: boolean;
                    name: string;
                    /** Format: email */
                    email: string;
                    /** @description False: the answer has the link, for you to pass on. Absent: by mail if mail is set up. */
                    byMail?: boolean;
                };
            };
        };
        responses: {
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description The log names them as `<role>:<id>`. */
                        id: string;
                        name: string | null;
                        email: string | null;
                        /** @enum {string} */
                        role: "admin" | "owner" | "desk" | "door" | "storefront" | "auditor" | "metrics";
                        ownerId: string | null;
                        /** @description Null: not limited to some resources. */
                        resourceIds: string[] | null;
                        /**
                         * @description `invited`: they have no password.
                         * @enum {string}
                         */
                        status: "invited" | "active" | "removed" | "erased";
                        hasAuthenticator: boolean;
                        /** @description Their latest link could not be mailed. */
                        mailFailed: boolean;
                        /** Format: date-time */
                        createdAt: string;
                        /** Format: date-time */
                        removedAt: string | null;
                        /** @description Shown here only. Null if it goes by mail. Without `PUBLIC_URL` it is only a path. */
                        link: string | null;
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    changeStaffDetails: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name: string;
                    /** Format: email */
                    email: string;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StaffMember"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    changeStaffRole: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @enum {string} */
                    role: "admin" | "owner" | "desk" | "door" | "storefront" | "auditor" | "metrics";
                    ownerId?: string;
                    /** @description Limits a `desk` or a `door` to the bookings on these resources. Absent: all. */
                    resourceIds?: string[];
                    /** @description As for an API key. */
                    newOwner?: boolean;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StaffMember"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    replaceStaffLink: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** @description False: the answer has the link, for you to pass on. Absent: by mail if mail is set up. */
                    byMail?: boolean;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description The log names them as `<role>:<id>`. */
                        id: string;
                        name: string | null;
                        email: string | null;
                        /** @enum {string} */
                        role: "admin" | "owner" | "desk" | "door" | "storefront" | "auditor" | "metrics";
                        ownerId: string | null;
                        /** @description Null: not limited to some resources. */
                        resourceIds: string[] | null;
                        /**
                         * @description `invited`: they have no password.
                         * @enum {string}
                         */
                        status: "invited" | "active" | "removed" | "erased";
                        hasAuthenticator: boolean;
                        /** @description Their latest link could not be mailed. */
                        mailFailed: boolean;
                        /** Format: date-time */
                        createdAt: string;
                        /** Format: date-time */
                        removedAt: string | null;
                        /** @description Shown here only. Null if it goes by mail. Without `PUBLIC_URL` it is only a path. */
                        link: string | null;
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    resetStaffAuthenticator: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StaffMember"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listStaffSessions: {
        parameters: {
            query?: never;
            header?: {
                /** @description The Log-Position of a write that this read must see. */
                "Min-Log-Position"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["StaffSession"][];
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    signOutStaff: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    removeStaff: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StaffMember"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    eraseStaff: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StaffMember"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getStaffPolicy: {
        parameters: {
            query?: never;
            header?: {
                /** @description The Log-Position of a write that this read must see. */
                "Min-Log-Position"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Someone who has none must add one before anything else. */
                        requireAuthenticator: boolean;
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    changeStaffPolicy: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Someone who has none must add one before anything else. */
                    requireAuthenticator: boolean;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Someone who has none must add one before anything else. */
                        requireAuthenticator: boolean;
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getOverview: {
        parameters: {
            query: {
                from: string;
                /** @description Included. */
                to: string;
                /** @description The zone of dates and times. Absent: the settings' `timeZone`, or else UTC. */
                timeZone?: string;
            };
            header?: {
                /** @description The Log-Position of a write that this read must see. */
                "Min-Log-Position"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Overview"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getStatus: {
        parameters: {
            query?: never;
            header?: {
                /** @description The Log-Position of a write that this read must see. */
                "Min-Log-Position"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Status"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getTimeZone: {
        parameters: {
            query: {
                name: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TimeZone"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listEvents: {
        parameters: {
            query?: {
                limit?: number;
                after?: string;
                /** @description A booking's reference; the id or name of a resource or an offering; a customer's id; or a stream's name, such as `resource-court-1`. Absent: the whole log. */
                stream?: string;
                /** @description One or more, separated by commas. */
                type?: ("ResourceDefined" | "ResourceListingChanged" | "ResourceIdReused" | "QueueJoined" | "QueueLeft" | "HoldPlaced" | "HoldExtended" | "HoldConfirmed" | "HoldExpired" | "HoldReleased" | "HoldMoved" | "HoldFinished" | "HoldReopened" | "BlockPlaced" | "BlockRemoved" | "OfferingDefined" | "PromoCodeDefined" | "BookingHeld" | "BookingExtended" | "BookingExtensionWithdrawn" | "BookingMoved" | "MoveHeld" | "MoveDropped" | "BookingResized" | "BookingCountedInLimit" | "BookingCountedInSlots" | "BookingAddOnsChanged" | "BookingRepriced" | "BookingNoteChanged" | "BookingTransferred" | "BookingSubmitted" | "BookingApproved" | "BookingConfirmed" | "BookingStarted" | "BookingCompleted" | "BookingMarkedNoShow" | "BookingStepUndone" | "BookingCancelled" | "BookingExpired" | "BookingAnswered" | "BookingMetadataSet" | "BookingOpened" | "ParticipantJoined" | "ParticipantLeft" | "BalanceChargeFailed" | "BookingKept" | "GuestLinkReissued" | "RenewalHeld" | "DeliverySet" | "DeliverySent" | "TicketCheckedIn" | "TicketsReplaced" | "CheckInUndone" | "WrongEntryReported" | "BookingReminded" | "CartAbandoned" | "PaymentRequested" | "PaymentOpened" | "PaymentAuthorised" | "PaymentProcessing" | "PaymentDeclined" | "PaymentOpenedByLink" | "PaymentAttemptFailed" | "ChargeRefused" | "PaymentVoided" | "PaymentReceived" | "RefundRequested" | "RefundStarted" | "RefundSucceeded" | "RefundFailed" | "RefundReplaced" | "StripeCallFailed" | "DisputeRecorded" | "RefundWithheld" | "PaymentReviewed" | "EntryJoined" | "EntryRequeued" | "OccupantChanged" | "OccupantLeft" | "RenewalInvited" | "EntryOffered" | "EntryPromoted" | "EntryVoided" | "EntryExpired" | "BulkActionRequested" | "BulkActionListed" | "BulkActionAdvanced" | "BulkActionFinished" | "BulkActionRetried" | "BulkActionDismissed" | "CustomerSaved" | "CustomerErased" | "CustomerGroupsSet" | "CustomerStartedCheckout" | "NetworkTook" | "NetworkSettled" | "NetworkCardFailed" | "GuestLinkIssued" | "EntryLinkIssued" | "ContactSaved" | "ContactRemoved" | "MessageResent" | "MessageUndeliverable" | "MailReworded" | "WebhookEndpointAdded" | "WebhookEndpointRemoved" | "WebhookEndpointDisabled" | "WebhookEndpointResumed" | "WebhookRedeliveryRequested" | "CalendarFeedIssued" | "CalendarFeedRevoked" | "SettingsChanged" | "ApiKeyIssued" | "ApiKeyRevoked" | "StaffInvited" | "StaffDetailsChanged" | "StaffRoleChanged" | "StaffLinkRequested" | "StaffMailFailed" | "StaffPasswordSet" | "StaffAuthenticatorAdded" | "StaffAuthenticatorRemoved" | "StaffRecoveryCodesReplaced" | "StaffRecoveryCodeUsed" | "StaffSignedOut" | "StaffRemoved" | "StaffErased" | "StaffPolicyChanged" | "ReceiptStored" | "ClockAdvanced")[];
                /** @description Such as `system:sweeper`, or just `admin`, `owner`, `storefront`, `guest` or `system`. */
                actor?: string;
                /** @description `desc` is newest first. */
                order?: "asc" | "desc";
                /** @description The Request-Id header of an answer. */
                requestId?: string;
                /** @description Recorded at or after this. */
                from?: string;
                /** @description Recorded before this. */
                to?: string;
            };
            header?: {
                /** @description The Log-Position of a write that this read must see. */
                "Min-Log-Position"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: {
                            position: string;
                            stream: string;
                            version: number;
                            type: string;
                            /** Format: date-time */
                            recordedAt: string;
                            /** @description `<role>:<key or person>`, `guest:<booking or entry id>`, `visitor` or `system:<task>`. */
                            actor: string;
                            requestId: string;
                            data: unknown;
                            /** @description What its stream is about: a name, or a booking's reference. */
                            subject: string;
                            /** @description The event in plain words. The wording may change. */
                            summary: string;
                            /** @description The name of the person or the key that acted, if there is one. */
                            actorName: string | null;
                        }[];
                        next: string | null;
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getBookingHistory: {
        parameters: {
            query?: {
                limit?: number;
                after?: string;
            };
            header?: {
                /** @description The Log-Position of a write that this read must see. */
                "Min-Log-Position"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: {
                            position: string;
                            stream: string;
                            version: number;
                            type: string;
                            /** Format: date-time */
                            recordedAt: string;
                            /** @description `<role>:<key or person>`, `guest:<booking or entry id>`, `visitor` or `system:<task>`. */
                            actor: string;
                            requestId: string;
                            data: unknown;
                            /** @description What its stream is about: a name, or a booking's reference. */
                            subject: string;
                            /** @description The event in plain words. The wording may change. */
                            summary: string;
                            /** @description The name of the person or the key that acted, if there is one. */
                            actorName: string | null;
                        }[];
                        next: string | null;
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listClaims: {
        parameters: {
            query: {
                from: string;
                to: string;
                /** @description As it stood at this earlier instant. */
                asOf?: string;
                limit?: number;
                after?: string;
            };
            header?: {
                /** @description The Log-Position of a write that this read must see. */
                "Min-Log-Position"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: {
                            /** @description Null for a block, for what is set aside for the waitlist, and for another owner's booking. */
                            bookingId: string | null;
                            block: {
                                id: string;
                                reason: string | null;
                            } | null;
                            /** @enum {string} */
                            state: "held" | "confirmed" | "finished" | "set_aside" | "blocked";
                            /**
                             * Format: date-time
                             * @description With buffers. Null for stock.
                             */
                            startsAt: string | null;
                            /** Format: date-time */
                            endsAt: string | null;
                            units: number;
                            /** Format: date-time */
                            expiresAt: string | null;
                            /** Format: date-time */
                            takenAt: string | null;
                            /** @description The actor. */
                            takenBy: string | null;
                            /** @description As it stood then. */
                            booking: components["schemas"]["Booking"] | null;
                        }[];
                        next: string | null;
                        /** Format: date-time */
                        asOf: string;
                        /** @description As it was then. */
                        capacity: number;
                        /** @description The resource's, as it was then. */
                        status: string;
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getNames: {
        parameters: {
            query?: {
                /** @description Separated by commas. */
                resourceIds?: string[];
                /** @description Separated by commas. */
                offeringIds?: string[];
            };
            header?: {
                /** @description The Log-Position of a write that this read must see. */
                "Min-Log-Position"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Names"];
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    exportBookings: {
        parameters: {
            query?: {
                resourceId?: string;
                offeringId?: string;
                /** @description A storefront must give this, `cartId`, `seriesId`, `participantId` or `open`. */
                customerId?: string;
                cartId?: string;
                seriesId?: string;
                /** @description Those that this customer has joined, and not left. */
                participantId?: string;
                /** @description Those that have yet to begin, and have fewer participants than their `fillTarget`. */
                open?: boolean;
                /** @description `key:value`. Those that have exactly this in their metadata. */
                metadata?: string;
                promoCode?: string;
                /** @description In any letter case, with or without its dashes. Without its last number, it finds every booking of the cart. */
                reference?: string;
                /** @description Bookings that end after this. */
                from?: string;
                /** @description Bookings that start before this. */
                to?: string;
                /** @description One or more, separated by commas. */
                stage?: ("awaiting_payment" | "awaiting_approval" | "confirmed" | "in_progress" | "needs_review" | "completed" | "closed" | "no_show" | "expired" | "cancelled")[];
                /** @description One or more, separated by commas. It goes by `effectiveStatus`. */
                status?: ("held" | "pending_approval" | "confirmed" | "in_service" | "completed" | "no_show" | "expired" | "cancelled")[];
                /** @description The zone of dates and times. Absent: the settings' `timeZone`, or else UTC. */
                timeZone?: string;
                /** @description Semicolons come with decimal commas. */
                delimiter?: "comma" | "semicolon";
                /** @description For programs: no apostrophe before text that looks like a formula. */
                verbatim?: boolean;
            };
            header?: {
                /** @description The Log-Position of a write that this read must see. */
                "Min-Log-Position"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    exportBookingLines: {
        parameters: {
            query?: {
                resourceId?: string;
                offeringId?: string;
                /** @description A storefront must give this, `cartId`, `seriesId`, `participantId` or `open`. */
                customerId?: string;
                cartId?: string;
                seriesId?: string;
                /** @description Those that this customer has joined, and not left. */
                participantId?: string;
                /** @description Those that have yet to begin, and have fewer participants than their `fillTarget`. */
                open?: boolean;
                /** @description `key:value`. Those that have exactly this in their metadata. */
                metadata?: string;
                promoCode?: string;
                /** @description In any letter case, with or without its dashes. Without its last number, it finds every booking of the cart. */
                reference?: string;
                /** @description Bookings that end after this. */
                from?: string;
                /** @description Bookings that start before this. */
                to?: string;
                /** @description One or more, separated by commas. */
                stage?: ("awaiting_payment" | "awaiting_approval" | "confirmed" | "in_progress" | "needs_review" | "completed" | "closed" | "no_show" | "expired" | "cancelled")[];
                /** @description One or more, separated by commas. It goes by `effectiveStatus`. */
                status?: ("held" | "pending_approval" | "confirmed" | "in_service" | "completed" | "no_show" | "expired" | "cancelled")[];
                /** @description The zone of dates and times. Absent: the settings' `timeZone`, or else UTC. */
                timeZone?: string;
                /** @description Semicolons come with decimal commas. */
                delimiter?: "comma" | "semicolon";
                /** @description For programs: no apostrophe before text that looks like a formula. */
                verbatim?: boolean;
            };
            header?: {
                /** @description The Log-Position of a write that this read must see. */
                "Min-Log-Position"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    exportPromoCodes: {
        parameters: {
            query?: {
                /** @description Part of a code or of its name. */
                q?: string;
                batchId?: string;
                active?: boolean;
                /** @description The zone of dates and times. Absent: the settings' `timeZone`, or else UTC. */
                timeZone?: string;
                /** @description Semicolons come with decimal commas. */
                delimiter?: "comma" | "semicolon";
                /** @description For programs: no apostrophe before text that looks like a formula. */
                verbatim?: boolean;
            };
            header?: {
                /** @description The Log-Position of a write that this read must see. */
                "Min-Log-Position"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    exportPayments: {
        parameters: {
            query?: {
                cartId?: string;
                status?: "requested" | "open" | "authorised" | "received" | "voided";
                needsAttention?: boolean;
                /** @description Money that came or went from this date or instant on. */
                from?: string;
                /** @description Up to and with this date, or before this instant. */
                to?: string;
                /** @description The zone of dates and times. Absent: the settings' `timeZone`, or else UTC. */
                timeZone?: string;
                /** @description Semicolons come with decimal commas. */
                delimiter?: "comma" | "semicolon";
                /** @description For programs: no apostrophe before text that looks like a formula. */
                verbatim?: boolean;
            };
            header?: {
                /** @description The Log-Position of a write that this read must see. */
                "Min-Log-Position"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    exportCustomer: {
        parameters: {
            query?: {
                /** @description Bookings to a page. Without it, the answer is whole. */
                limit?: number;
                /** @description The `next` of the page before. */
                after?: string;
            };
            header?: {
                /** @description The Log-Position of a write that this read must see. */
                "Min-Log-Position"?: string;
            };
            path: {
                /** @description The shop's own opaque id for a person. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        customer: components["schemas"]["Customer"];
                        bookings: components["schemas"]["Booking"][];
                        /** @description Theirs, for the bookings on this page. The first also has those for bookings that they handed over. */
                        payments: components["schemas"]["Payment"][];
                        /** @description On the first page only. */
                        waitlist: components["schemas"]["WaitlistEntry"][];
                        /** @description The bookings that they joined. On the first page only. */
                        participations: {
                            bookingId: string;
                            share: number | null;
                            /** Format: date-time */
                            joinedAt: string;
                            /** Format: date-time */
                            leftAt: string | null;
                        }[];
                        /** @description The record of mail to them, which keeps no text. On the first page only. */
                        messages: components["schemas"]["Message"][];
                        /** @description What the log has on them, decrypted, with their earlier details. */
                        events: components["schemas"]["Event"][];
                        next: string | null;
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    live: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @enum {string} */
                        status: "ok" | "degraded";
                        /** @description Background work whose last run failed, `writes`, or `webhook deliveries`. /v1/status says more. */
                        failing: string[];
                        /** @description Present while these read models are being rebuilt. Sales go on meanwhile. */
                        rebuilding?: string[];
                        /** @description Present while an event, or the append that begins with it, cannot be handled. */
                        stuck?: {
                            follower: string;
                            position: string;
                            type: string;
                        }[];
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ready: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @enum {string} */
                        status: "ok" | "degraded";
                        /** @description Background work whose last run failed, `writes`, or `webhook deliveries`. /v1/status says more. */
                        failing: string[];
                        /** @description Present while these read models are being rebuilt. Sales go on meanwhile. */
                        rebuilding?: string[];
                        /** @description Present while an event, or the append that begins with it, cannot be handled. */
                        stuck?: {
                            follower: string;
                            position: string;
                            type: string;
                        }[];
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    metrics: {
        parameters: {
            query?: never;
            header?: {
                /** @description The Log-Position of a write that this read must see. */
                "Min-Log-Position"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/plain": string;
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getClock: {
        parameters: {
            query?: never;
            header?: {
                /** @description The Log-Position of a write that this read must see. */
                "Min-Log-Position"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** Format: date-time */
                        now: string;
                        offsetSeconds: number;
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    advanceClock: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    advanceSeconds: number;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** Format: date-time */
                        now: string;
                        offsetSeconds: number;
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    payIntent: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /**
                     * @default pm_card_visa
                     * @enum {string}
                     */
                    paymentMethod?: "pm_card_visa" | "pm_card_chargeDeclined" | "pm_card_chargeDeclinedInsufficientFunds" | "pm_card_authenticationRequired" | "pm_usBankAccount_processing" | "pm_sepaDebit_processing" | "pm_ideal" | "pm_bancontact" | "pm_multibanco" | "pm_card_chargeCustomerFail" | "pm_card_refundFail" | "pm_card_pendingRefund" | "pm_card_createDispute";
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        paymentIntentId: string;
                        status: string;
                        declined: boolean;
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    settleIntent: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @enum {string} */
                    outcome: "succeeded" | "failed";
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        paymentIntentId: string;
                        status: string;
                        declined: boolean;
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    disputeIntent: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat within 24 hours gets the first answer, and writes nothing. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /**
                     * @default needs_response
                     * @enum {string}
                     */
                    status?: "warning_needs_response" | "warning_under_review" | "warning_closed" | "needs_response" | "under_review" | "lost" | "appeal_needs_response" | "appeal_under_review" | "won" | "prevented";
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        paymentIntentId: string;
                        status: string;
                        declined: boolean;
                    };
                };
            };
            /** @description An RFC 9457 problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
}
