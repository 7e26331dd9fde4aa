package dev.terrarium.ecs;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Lets a component or resource hold anything, such as a texture or a socket. The record is kept by reference, outside
 * the tables, and is left out of the hash and of copies of its entity. Since its fields are not stored, it can be a final class
 * in place of a record.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Transient {}
