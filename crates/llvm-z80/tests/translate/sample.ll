; Generated from crates/llvm-z80/tests/translate/sample.rs by scripts/generate-ir.
target triple = "msp430-unknown-none-elf"

@"<i8 as core::fmt::Display>::fmt.data" = private constant [200 x i8] c"00010203040506070809101112131415161718192021222324252627282930313233343536373839404142434445464748495051525354555657585960616263646566676869707172737475767778798081828384858687888990919293949596979899", align 1
@"<sample::Line as core::fmt::Write>::write_fmt.data" = private constant <{ [6 x i8], ptr, ptr, ptr }> <{ [6 x i8] c"\00\00\04\00\02\00", ptr @"<sample::Line as core::fmt::Write>::write_str", ptr @"<sample::Line as core::fmt::Write>::write_char", ptr @"<sample::Line as core::fmt::Write>::write_fmt" }>, align 2
@"<sample::Place as core::fmt::Display>::fmt.data" = private constant [10 x i8] c"\01(\C0\02, \C0\01)\00", align 1
@"<sample::function_tables::OUTER::{closure#0} as core::ops::function::FnOnce<(u8,)>>::call_once.data" = private constant <{ ptr, ptr, ptr }> <{ ptr @"<sample::function_tables::INNER::{closure#0} as core::ops::function::FnOnce<(u8,)>>::call_once", ptr @"<sample::function_tables::INNER::{closure#1} as core::ops::function::FnOnce<(u8,)>>::call_once", ptr @"<sample::function_tables::INNER::{closure#2} as core::ops::function::FnOnce<(u8,)>>::call_once" }>, align 2
@"<u8 as core::fmt::LowerHex>::fmt.data" = private constant [16 x i8] c"0123456789abcdef", align 1
@"<u8 as core::fmt::LowerHex>::fmt.data.1" = private constant [2 x i8] c"0x", align 1
@"TABLE" = internal constant <{ ptr, [4 x i8], ptr, [4 x i8], ptr, [4 x i8], ptr, [4 x i8], ptr, [4 x i8], ptr, [4 x i8], ptr, [4 x i8], ptr, [4 x i8] }> <{ ptr @"TABLE.data", [4 x i8] c"\04\00\D4\FE", ptr @"TABLE.data.1", [4 x i8] c"\05\00\11\00", ptr @"TABLE.data.2", [4 x i8] c"\05\00\E8\03", ptr @"TABLE.data.3", [4 x i8] c"\03\00\FF\FF", ptr @"TABLE.data.4", [4 x i8] c"\04\00\00\00", ptr @"TABLE.data.5", [4 x i8] c"\04\00\FF\00", ptr @"TABLE.data.6", [4 x i8] c"\04\00\00\01", ptr @"TABLE.data.7", [4 x i8] c"\05\00\09\00" }>, align 2
@"TABLE.data" = private constant [4 x i8] c"hero", align 1
@"TABLE.data.1" = private constant [5 x i8] c"guard", align 1
@"TABLE.data.2" = private constant [5 x i8] c"mouse", align 1
@"TABLE.data.3" = private constant [3 x i8] c"\22\\\0A", align 1
@"TABLE.data.4" = private constant [4 x i8] c"gate", align 1
@"TABLE.data.5" = private constant [4 x i8] c"wall", align 1
@"TABLE.data.6" = private constant [4 x i8] c"door", align 1
@"TABLE.data.7" = private constant [5 x i8] c"torch", align 1
@"formatting.data" = private constant [21 x i8] c"\06SCORE \C3 \00\00i\05\00\04 AT \C0\00", align 1
@"function_tables.data" = private constant <{ ptr, ptr }> <{ ptr @"<sample::function_tables::OUTER::{closure#0} as core::ops::function::FnOnce<(u8,)>>::call_once", ptr @"<u8>::reverse_bits" }>, align 2
@"trait_objects.data" = private constant <{ [6 x i8], ptr, ptr }> <{ [6 x i8] c"\00\00\01\00\01\00", ptr @"<sample::Add as sample::Act>::act", ptr @"<sample::Add as sample::Act>::cost" }>, align 2
@"trait_objects.data.1" = private constant <{ [6 x i8], ptr, ptr }> <{ [6 x i8] c"\00\00\00\00\01\00", ptr @"<sample::Flip as sample::Act>::act", ptr @"<sample::Flip as sample::Act>::cost" }>, align 2
@"trait_objects.data.2" = private constant <{ [6 x i8], ptr, ptr }> <{ [6 x i8] c"\00\00\04\00\02\00", ptr @"<sample::Twice as sample::Act>::act", ptr @"<sample::Twice as sample::Act>::cost" }>, align 2

define internal i1 @"<core::fmt::Formatter>::pad_integral"(ptr align 2 %0, i1 %1, ptr align 1 %2, i16 %3, ptr align 1 %4, i16 %5) #6 {
  %7 = alloca [6 x i8], align 2
  %8 = alloca [6 x i8], align 2
  br i1 %1, label %9, label %17
9:
  %10 = getelementptr nuw i8, ptr %0, i16 4
  %11 = load i32, ptr %10, align 2
  %12 = and i32 %11, 2097152
  %13 = icmp eq i32 %12, 0
  %14 = select i1 %13, i32 1114112, i32 43
  %15 = lshr exact i32 %12, 21
  %16 = trunc nuw nsw i32 %15 to i16
  br label %17
17:
  %18 = phi i16 [ %16, %9 ], [ 1, %6 ]
  %19 = phi i32 [ %14, %9 ], [ 45, %6 ]
  %20 = add i16 %5, %18
  %21 = getelementptr nuw i8, ptr %0, i16 4
  %22 = load i32, ptr %21, align 2
  %23 = and i32 %22, 8388608
  %24 = icmp eq i32 %23, 0
  br i1 %24, label %29, label %25
25:
  %26 = getelementptr nuw i8, ptr %2, i16 %3
  %27 = call i16 @"<core::str::iter::Chars as core::iter::traits::iterator::Iterator>::count"(ptr %2, ptr %26)
  %28 = add i16 %27, %20
  br label %29
29:
  %30 = phi ptr [ %2, %25 ], [ null, %17 ]
  %31 = phi i16 [ %28, %25 ], [ %20, %17 ]
  %32 = getelementptr nuw i8, ptr %0, i16 8
  %33 = load i16, ptr %32, align 2
  %34 = icmp ult i16 %31, %33
  br i1 %34, label %35, label %38
35:
  %36 = and i32 %22, 16777216
  %37 = icmp eq i32 %36, 0
  br i1 %37, label %43, label %49
38:
  %39 = load ptr, ptr %0, align 2
  %40 = getelementptr nuw i8, ptr %0, i16 2
  %41 = load ptr, ptr %40, align 2
  %42 = call i1 @"<core::fmt::Formatter>::pad_integral::write_prefix"(ptr %39, ptr %41, i32 %19, ptr align 1 %30, i16 %3)
  br i1 %42, label %100, label %96
43:
  %44 = sub i16 %33, %31
  call void @"<core::fmt::Formatter>::padding"(ptr align 2 %8, ptr align 2 %0, i16 %44)
  %45 = load i32, ptr %8, align 2, !range !{i32 0, i32 1114113}
  %46 = getelementptr nuw i8, ptr %8, i16 4
  %47 = load i16, ptr %46, align 2
  %48 = icmp eq i32 %45, 1114112
  br i1 %48, label %100, label %58
49:
  %50 = load i64, ptr %21, align 2
  %51 = trunc i64 %50 to i32
  %52 = and i32 %51, -1612709888
  %53 = or disjoint i32 %52, 536870960
  store i32 %53, ptr %21, align 2
  %54 = load ptr, ptr %0, align 2
  %55 = getelementptr nuw i8, ptr %0, i16 2
  %56 = load ptr, ptr %55, align 2
  %57 = call i1 @"<core::fmt::Formatter>::pad_integral::write_prefix"(ptr %54, ptr %56, i32 %19, ptr align 1 %30, i16 %3)
  br i1 %57, label %100, label %76
58:
  %59 = load ptr, ptr %0, align 2
  %60 = getelementptr nuw i8, ptr %0, i16 2
  %61 = load ptr, ptr %60, align 2
  %62 = call i1 @"<core::fmt::Formatter>::pad_integral::write_prefix"(ptr %59, ptr %61, i32 %19, ptr align 1 %30, i16 %3)
  br i1 %62, label %100, label %63
63:
  %64 = getelementptr nuw i8, ptr %61, i16 6
  %65 = load ptr, ptr %64, align 2
  %66 = call i1 %65(ptr align 1 %59, ptr align 1 %4, i16 %5)
  br i1 %66, label %100, label %67
67:
  %68 = getelementptr nuw i8, ptr %61, i16 8
  br label %69
69:
  %70 = phi i16 [ 0, %67 ], [ %73, %72 ]
  %71 = icmp ult i16 %70, %47
  br i1 %71, label %72, label %100
72:
  %73 = add nuw i16 %70, 1
  %74 = load ptr, ptr %68, align 2
  %75 = call i1 %74(ptr align 1 %59, i32 %45)
  br i1 %75, label %100, label %69
76:
  %77 = sub i16 %33, %31
  call void @"<core::fmt::Formatter>::padding"(ptr align 2 %7, ptr align 2 %0, i16 %77)
  %78 = load i32, ptr %7, align 2, !range !{i32 0, i32 1114113}
  %79 = getelementptr nuw i8, ptr %7, i16 4
  %80 = load i16, ptr %79, align 2
  %81 = icmp eq i32 %78, 1114112
  br i1 %81, label %100, label %82
82:
  %83 = getelementptr nuw i8, ptr %56, i16 6
  %84 = load ptr, ptr %83, align 2
  %85 = call i1 %84(ptr align 1 %54, ptr align 1 %4, i16 %5)
  br i1 %85, label %100, label %86
86:
  %87 = getelementptr nuw i8, ptr %56, i16 8
  br label %88
88:
  %89 = phi i16 [ 0, %86 ], [ %92, %91 ]
  %90 = icmp ult i16 %89, %80
  br i1 %90, label %91, label %95
91:
  %92 = add nuw i16 %89, 1
  %93 = load ptr, ptr %87, align 2
  %94 = call i1 %93(ptr align 1 %54, i32 %78)
  br i1 %94, label %100, label %88
95:
  store i64 %50, ptr %21, align 2
  br label %100
96:
  %97 = getelementptr nuw i8, ptr %41, i16 6
  %98 = load ptr, ptr %97, align 2
  %99 = call i1 %98(ptr align 1 %39, ptr align 1 %4, i16 %5)
  br label %100
100:
  %101 = phi i1 [ true, %72 ], [ %99, %96 ], [ true, %38 ], [ true, %49 ], [ true, %76 ], [ true, %82 ], [ false, %95 ], [ true, %63 ], [ true, %43 ], [ true, %58 ], [ false, %69 ], [ true, %91 ]
  ret i1 %101
}

define internal i1 @"<core::fmt::Formatter>::pad_integral::write_prefix"(ptr %0, ptr %1, i32 %2, ptr align 1 %3, i16 %4) #14 {
  %6 = icmp eq i32 %2, 1114112
  br i1 %6, label %13, label %7
7:
  %8 = icmp ne ptr %0, null
  %9 = icmp ne ptr %1, null
  %10 = getelementptr nuw i8, ptr %1, i16 8
  %11 = load ptr, ptr %10, align 2
  %12 = call i1 %11(ptr align 1 %0, i32 %2)
  br i1 %12, label %15, label %13
13:
  %14 = icmp eq ptr %3, null
  br i1 %14, label %15, label %17
15:
  %16 = phi i1 [ false, %13 ], [ %22, %17 ], [ true, %7 ]
  ret i1 %16
17:
  %18 = icmp ne ptr %0, null
  %19 = icmp ne ptr %1, null
  %20 = getelementptr nuw i8, ptr %1, i16 6
  %21 = load ptr, ptr %20, align 2
  %22 = call i1 %21(ptr align 1 %0, ptr align 1 %3, i16 %4)
  br label %15
}

define internal void @"<core::fmt::Formatter>::padding"(ptr align 2 %0, ptr align 2 %1, i16 %2) #6 {
  %4 = getelementptr nuw i8, ptr %1, i16 4
  %5 = load i32, ptr %4, align 2
  %6 = and i32 %5, 1610612736
  %7 = and i32 %5, 2097151
  %8 = icmp samesign ult i32 %7, 1114112
  switch i32 %6, label %12 [
    i32 0, label %11
    i32 1073741824, label %9
  ]
9:
  %10 = lshr i16 %2, 1
  br label %12
11:
  br label %12
12:
  %13 = phi i16 [ %10, %9 ], [ 0, %11 ], [ %2, %3 ]
  %14 = load ptr, ptr %1, align 2
  %15 = getelementptr nuw i8, ptr %1, i16 2
  %16 = load ptr, ptr %15, align 2
  %17 = getelementptr nuw i8, ptr %16, i16 8
  br label %18
18:
  %19 = phi i16 [ 0, %12 ], [ %22, %21 ]
  %20 = icmp ult i16 %19, %13
  br i1 %20, label %21, label %25
21:
  %22 = add nuw i16 %19, 1
  %23 = load ptr, ptr %17, align 2
  %24 = call i1 %23(ptr align 1 %14, i32 %7)
  br i1 %24, label %29, label %18
25:
  %26 = sub i16 %2, %13
  store i32 %7, ptr %0, align 2
  %27 = getelementptr nuw i8, ptr %0, i16 4
  store i16 %26, ptr %27, align 2
  br label %28
28:
  ret void
29:
  store i32 1114112, ptr %0, align 2
  br label %28
}

define internal i16 @"<core::str::iter::Chars as core::iter::traits::iterator::Iterator>::count"(ptr %0, ptr %1) #28 {
  %3 = ptrtoint ptr %1 to i16
  %4 = ptrtoint ptr %0 to i16
  %5 = sub nuw i16 %3, %4
  %6 = icmp samesign ult i16 %5, 8
  br i1 %6, label %111, label %7
7:
  %8 = add i16 %4, 1
  %9 = and i16 %8, -2
  %10 = sub i16 %9, %4
  %11 = icmp ult i16 %10, 2
  %12 = sub nuw nsw i16 %5, %10
  %13 = inttoptr i16 %9 to ptr
  %14 = lshr i16 %12, 1
  %15 = and i16 %12, 1
  %16 = and i16 %12, 32766
  %17 = getelementptr nuw i8, ptr %13, i16 %16
  %18 = icmp ne i16 %9, 0
  %19 = icmp eq i16 %9, %4
  br i1 %19, label %30, label %20
20:
  %21 = phi i16 [ %28, %20 ], [ 0, %7 ]
  %22 = phi i16 [ %27, %20 ], [ 0, %7 ]
  %23 = getelementptr nuw i8, ptr %0, i16 %21
  %24 = load i8, ptr %23, align 1
  %25 = icmp sgt i8 %24, -65
  %26 = zext i1 %25 to i16
  %27 = add i16 %22, %26
  %28 = add nuw nsw i16 %21, 1
  %29 = icmp eq i16 %28, %10
  br i1 %29, label %30, label %20
30:
  %31 = phi i16 [ 0, %7 ], [ %27, %20 ]
  %32 = icmp ule i16 %31, %10
  %33 = icmp samesign eq i16 %15, 0
  br i1 %33, label %38, label %34
34:
  %35 = load i8, ptr %17, align 2
  %36 = icmp sgt i8 %35, -65
  %37 = zext i1 %36 to i16
  br label %38
38:
  %39 = phi i16 [ 0, %30 ], [ %37, %34 ]
  %40 = icmp samesign ule i16 %39, %15
  %41 = add nuw nsw i16 %39, %31
  br label %42
42:
  %43 = phi ptr [ %13, %38 ], [ %60, %58 ]
  %44 = phi i16 [ %14, %38 ], [ %61, %58 ]
  %45 = phi i16 [ %41, %38 ], [ %66, %58 ]
  %46 = icmp eq i16 %44, 0
  br i1 %46, label %126, label %47
47:
  %48 = call i16 @llvm.umin.i16(i16 %44, i16 192)
  %49 = lshr i16 %48, 2
  %50 = getelementptr nuw [4 x i16], ptr %43, i16 %49
  br label %54
51:
  %52 = phi i16 [ %99, %97 ]
  %53 = getelementptr nuw i8, ptr %55, i16 8
  br label %54
54:
  %55 = phi ptr [ %43, %47 ], [ %53, %51 ]
  %56 = phi i16 [ 0, %47 ], [ %52, %51 ]
  %57 = icmp eq ptr %55, %50
  br i1 %57, label %58, label %97
58:
  %59 = phi i16 [ %56, %54 ]
  %60 = getelementptr nuw i16, ptr %43, i16 %48
  %61 = sub nuw nsw i16 %44, %48
  %62 = and i16 %48, 3
  %63 = and i16 %59, 255
  %64 = lshr i16 %59, 8
  %65 = add i16 %64, %45
  %66 = add i16 %65, %63
  %67 = icmp eq i16 %62, 0
  br i1 %67, label %42, label %68
68:
  %69 = phi i16 [ %62, %58 ]
  %70 = phi i16 [ %66, %58 ]
  %71 = phi i16 [ %48, %58 ]
  %72 = phi ptr [ %43, %58 ]
  %73 = and i16 %71, 252
  %74 = getelementptr nuw i16, ptr %72, i16 %73
  %75 = getelementptr nuw i16, ptr %74, i16 %69
  br label %76
76:
  %77 = phi ptr [ %74, %68 ], [ %83, %82 ]
  %78 = phi i16 [ 0, %68 ], [ %90, %82 ]
  %79 = icmp eq ptr %77, %75
  %80 = icmp eq ptr %77, null
  %81 = or i1 %79, %80
  br i1 %81, label %91, label %82
82:
  %83 = getelementptr nuw i8, ptr %77, i16 2
  %84 = load i16, ptr %77, align 2
  %85 = xor i16 %84, -1
  %86 = lshr i16 %85, 7
  %87 = lshr i16 %84, 6
  %88 = or i16 %86, %87
  %89 = and i16 %88, 257
  %90 = add i16 %89, %78
  br label %76
91:
  %92 = phi i16 [ %78, %76 ]
  %93 = and i16 %92, 255
  %94 = lshr i16 %92, 8
  %95 = add i16 %94, %70
  %96 = add i16 %95, %93
  br label %126
97:
  %98 = phi i16 [ %103, %101 ], [ 0, %54 ]
  %99 = phi i16 [ %110, %101 ], [ %56, %54 ]
  %100 = icmp eq i16 %98, 8
  br i1 %100, label %51, label %101
101:
  %102 = getelementptr nuw i8, ptr %55, i16 %98
  %103 = add nuw nsw i16 %98, 2
  %104 = load i16, ptr %102, align 2
  %105 = xor i16 %104, -1
  %106 = lshr i16 %105, 7
  %107 = lshr i16 %104, 6
  %108 = or i16 %106, %107
  %109 = and i16 %108, 257
  %110 = add i16 %109, %99
  br label %97
111:
  %112 = icmp eq ptr %1, %0
  br i1 %112, label %123, label %113
113:
  %114 = phi i16 [ %121, %113 ], [ 0, %111 ]
  %115 = phi i16 [ %120, %113 ], [ 0, %111 ]
  %116 = getelementptr nuw i8, ptr %0, i16 %114
  %117 = load i8, ptr %116, align 1
  %118 = icmp sgt i8 %117, -65
  %119 = zext i1 %118 to i16
  %120 = add i16 %115, %119
  %121 = add nuw nsw i16 %114, 1
  %122 = icmp eq i16 %121, %5
  br i1 %122, label %123, label %113
123:
  %124 = phi i16 [ 0, %111 ], [ %120, %113 ]
  %125 = icmp ule i16 %124, %5
  br label %126
126:
  %127 = phi i16 [ %124, %123 ], [ %96, %91 ], [ %45, %42 ]
  ret i16 %127
}

define internal i1 @"<i8 as core::fmt::Display>::fmt"(ptr align 1 %0, ptr align 2 %1) #6 {
  %3 = alloca [3 x i8], align 1
  %4 = load i8, ptr %0, align 1
  %5 = call i8 @llvm.abs.i8(i8 %4, i1 false)
  %6 = icmp ugt i8 %5, 9
  br i1 %6, label %13, label %7
7:
  %8 = phi i8 [ %14, %13 ], [ %5, %2 ]
  %9 = phi i16 [ 1, %13 ], [ 3, %2 ]
  %10 = icmp ne i8 %8, 0
  %11 = icmp eq i8 %4, 0
  %12 = or i1 %11, %10
  br i1 %12, label %25, label %33
13:
  %14 = udiv i8 %5, 100
  %15 = mul i8 %14, 100
  %16 = sub i8 %5, %15
  %17 = shl nuw i8 %16, 1
  %18 = zext i8 %17 to i16
  %19 = getelementptr nuw i8, ptr %3, i16 1
  %20 = getelementptr nuw i8, ptr @"<i8 as core::fmt::Display>::fmt.data", i16 %18
  %21 = load i8, ptr %20, align 1
  store i8 %21, ptr %19, align 1
  %22 = getelementptr nuw i8, ptr %3, i16 2
  %23 = getelementptr nuw i8, ptr %20, i16 1
  %24 = load i8, ptr %23, align 1
  store i8 %24, ptr %22, align 1
  br label %7
25:
  %26 = add nsw i16 %9, -1
  %27 = shl nuw nsw i8 %8, 1
  %28 = getelementptr nuw i8, ptr %3, i16 %26
  %29 = zext nneg i8 %27 to i16
  %30 = getelementptr nuw i8, ptr @"<i8 as core::fmt::Display>::fmt.data", i16 %29
  %31 = getelementptr nuw i8, ptr %30, i16 1
  %32 = load i8, ptr %31, align 1
  store i8 %32, ptr %28, align 1
  br label %33
33:
  %34 = phi i16 [ %26, %25 ], [ %9, %7 ]
  %35 = icmp sgt i8 %4, -1
  %36 = xor i16 %34, 3
  %37 = getelementptr nuw i8, ptr %3, i16 %34
  %38 = call i1 @"<core::fmt::Formatter>::pad_integral"(ptr align 2 %1, i1 %35, ptr align 1 inttoptr (i16 1 to ptr), i16 0, ptr align 1 %37, i16 %36)
  ret i1 %38
}

define internal void @"<sample::Actor>::follow"(ptr align 2 %0, ptr align 2 %1) #0 {
  %3 = getelementptr nuw i8, ptr %0, i16 6
  %4 = load i8, ptr %3, align 2
  %5 = getelementptr nuw i8, ptr %1, i16 6
  %6 = load i8, ptr %5, align 2
  %7 = icmp eq i8 %4, %6
  br i1 %7, label %8, label %12
8:
  %9 = getelementptr nuw i8, ptr %0, i16 4
  %10 = load i8, ptr %9, align 2, !range !{i8 0, i8 2}
  %11 = trunc nuw i8 %10 to i1
  br i1 %11, label %22, label %16
12:
  %13 = getelementptr nuw i8, ptr %1, i16 4
  %14 = load i8, ptr %13, align 2, !range !{i8 0, i8 2}
  %15 = trunc nuw i8 %14 to i1
  br i1 %15, label %38, label %35
16:
  %17 = getelementptr nuw i8, ptr %1, i16 2
  %18 = load i16, ptr %17, align 2
  %19 = getelementptr nuw i8, ptr %0, i16 2
  %20 = load i16, ptr %19, align 2
  %21 = icmp sgt i16 %18, %20
  br i1 %21, label %22, label %12
22:
  %23 = getelementptr nuw i8, ptr %0, i16 5
  %24 = load i8, ptr %23, align 1
  %25 = getelementptr nuw i8, ptr %1, i16 5
  %26 = load i8, ptr %25, align 1
  %27 = sdiv i8 %26, 2
  %28 = add i8 %27, %24
  store i8 %28, ptr %23, align 1
  %29 = load i8, ptr %1, align 2, !range !{i8 0, i8 2}
  %30 = trunc nuw i8 %29 to i1
  %31 = getelementptr nuw i8, ptr %1, i16 1
  %32 = load i8, ptr %31, align 1
  %33 = select i1 %30, i8 %32, i8 %4
  store i8 1, ptr %0, align 2
  %34 = getelementptr nuw i8, ptr %0, i16 1
  store i8 %33, ptr %34, align 1
  br label %38
35:
  %36 = add i8 %4, 1
  %37 = urem i8 %36, 3
  store i8 %37, ptr %3, align 2
  br label %38
38:
  %39 = getelementptr nuw i8, ptr %0, i16 2
  %40 = load i16, ptr %39, align 2
  %41 = getelementptr nuw i8, ptr %0, i16 5
  %42 = load i8, ptr %41, align 1
  %43 = sext i8 %42 to i16
  %44 = add i16 %40, %43
  store i16 %44, ptr %39, align 2
  ret void
}

define internal { ptr, i16 } @"<sample::Actor>::name"(i16 %0) #3 {
  %2 = and i16 %0, 7
  %3 = getelementptr nuw { { ptr, i16 }, i16 }, ptr @"TABLE", i16 %2
  %4 = load ptr, ptr %3, align 2
  %5 = getelementptr nuw i8, ptr %3, i16 2
  %6 = load i16, ptr %5, align 2
  %7 = insertvalue { ptr, i16 } poison, ptr %4, 0
  %8 = insertvalue { ptr, i16 } %7, i16 %6, 1
  ret { ptr, i16 } %8
}

define internal void @"<sample::Actor>::new"(ptr align 2 %0, ptr align 1 %1) #0 {
  %3 = load i8, ptr %1, align 1
  %4 = getelementptr nuw i8, ptr %1, i16 1
  %5 = load i8, ptr %4, align 1
  %6 = getelementptr nuw i8, ptr %1, i16 2
  %7 = load i8, ptr %6, align 1
  %8 = getelementptr nuw i8, ptr %1, i16 3
  %9 = load i8, ptr %8, align 1
  %10 = zext i8 %5 to i16
  %11 = shl nuw i16 %10, 8
  %12 = zext i8 %3 to i16
  %13 = or disjoint i16 %11, %12
  %14 = getelementptr nuw i8, ptr %1, i16 4
  %15 = load i8, ptr %14, align 1
  %16 = and i8 %15, 1
  %17 = urem i8 %9, 3
  %18 = getelementptr nuw i8, ptr %1, i16 5
  %19 = load i8, ptr %18, align 1
  %20 = icmp ugt i8 %19, 99
  %21 = add i8 %19, -100
  %22 = getelementptr nuw i8, ptr %0, i16 2
  store i16 %13, ptr %22, align 2
  %23 = getelementptr nuw i8, ptr %0, i16 5
  store i8 %7, ptr %23, align 1
  %24 = getelementptr nuw i8, ptr %0, i16 6
  store i8 %17, ptr %24, align 2
  %25 = getelementptr nuw i8, ptr %0, i16 4
  store i8 %16, ptr %25, align 2
  %26 = zext i1 %20 to i8
  store i8 %26, ptr %0, align 2
  %27 = getelementptr nuw i8, ptr %0, i16 1
  store i8 %21, ptr %27, align 1
  ret void
}

define internal void @"<sample::Actor>::side"(ptr align 1 %0, ptr align 2 %1) #0 {
  %3 = getelementptr nuw i8, ptr %1, i16 2
  %4 = load i16, ptr %3, align 2
  %5 = load i8, ptr %1, align 2, !range !{i8 0, i8 2}
  %6 = trunc nuw i8 %5 to i1
  br i1 %6, label %7, label %15
7:
  %8 = getelementptr nuw i8, ptr %1, i16 1
  %9 = load i8, ptr %8, align 1
  %10 = icmp ugt i8 %9, 20
  %11 = getelementptr nuw i8, ptr %1, i16 4
  %12 = load i8, ptr %11, align 2
  %13 = xor i8 %12, 1
  %14 = select i1 %10, i8 %13, i8 0
  br label %15
15:
  %16 = phi i8 [ %14, %7 ], [ 0, %2 ]
  %17 = phi i8 [ %9, %7 ], [ undef, %2 ]
  %18 = lshr i16 %4, 15
  %19 = trunc nuw nsw i16 %18 to i8
  store i8 %19, ptr %0, align 1
  %20 = getelementptr nuw i8, ptr %0, i16 1
  store i8 %16, ptr %20, align 1
  %21 = getelementptr nuw i8, ptr %0, i16 2
  store i8 %17, ptr %21, align 1
  ret void
}

define internal i8 @"<sample::Add as sample::Act>::act"(ptr align 1 %0, i8 %1) #8 {
  %3 = load i8, ptr %0, align 1
  %4 = add i8 %3, %1
  ret i8 %4
}

define internal i8 @"<sample::Add as sample::Act>::cost"(ptr align 1 %0) #8 {
  %2 = load i8, ptr %0, align 1
  %3 = lshr i8 %2, 2
  ret i8 %3
}

define internal i8 @"<sample::Flip as sample::Act>::act"(ptr align 1 %0, i8 %1) #5 {
  %3 = xor i8 %1, -1
  ret i8 %3
}

define internal i8 @"<sample::Flip as sample::Act>::cost"(ptr align 1 %0) #5 {
  ret i8 1
}

define internal i1 @"<sample::Line as core::fmt::Write>::write_char"(ptr align 2 %0, i32 %1) #7 {
  %3 = alloca i32, align 2
  store i32 0, ptr %3, align 2
  %4 = icmp samesign ult i32 %1, 128
  br i1 %4, label %18, label %5
5:
  %6 = icmp samesign ult i32 %1, 2048
  br i1 %6, label %20, label %7
7:
  %8 = icmp samesign ult i32 %1, 65536
  %9 = trunc i32 %1 to i8
  %10 = and i8 %9, 63
  %11 = or disjoint i8 %10, -128
  %12 = lshr i32 %1, 6
  %13 = trunc i32 %12 to i8
  %14 = and i8 %13, 63
  %15 = or disjoint i8 %14, -128
  %16 = lshr i32 %1, 12
  %17 = trunc i32 %16 to i8
  br i1 %8, label %28, label %32
18:
  %19 = trunc nuw nsw i32 %1 to i8
  store i8 %19, ptr %3, align 2
  br label %41
20:
  %21 = trunc i32 %1 to i8
  %22 = and i8 %21, 63
  %23 = or disjoint i8 %22, -128
  %24 = lshr i32 %1, 6
  %25 = trunc nuw nsw i32 %24 to i8
  %26 = or disjoint i8 %25, -64
  store i8 %26, ptr %3, align 2
  %27 = getelementptr nuw i8, ptr %3, i16 1
  store i8 %23, ptr %27, align 1
  br label %41
28:
  %29 = or disjoint i8 %17, -32
  store i8 %29, ptr %3, align 2
  %30 = getelementptr nuw i8, ptr %3, i16 1
  store i8 %15, ptr %30, align 1
  %31 = getelementptr nuw i8, ptr %3, i16 2
  store i8 %11, ptr %31, align 2
  br label %41
32:
  %33 = and i8 %17, 63
  %34 = or disjoint i8 %33, -128
  %35 = lshr i32 %1, 18
  %36 = trunc nuw nsw i32 %35 to i8
  %37 = or disjoint i8 %36, -16
  store i8 %37, ptr %3, align 2
  %38 = getelementptr nuw i8, ptr %3, i16 1
  store i8 %34, ptr %38, align 1
  %39 = getelementptr nuw i8, ptr %3, i16 2
  store i8 %15, ptr %39, align 2
  %40 = getelementptr nuw i8, ptr %3, i16 3
  store i8 %11, ptr %40, align 1
  br label %41
41:
  %42 = phi i16 [ 1, %18 ], [ 2, %20 ], [ 3, %28 ], [ 4, %32 ]
  %43 = getelementptr nuw i8, ptr %0, i16 2
  %44 = load i16, ptr %43, align 2
  %45 = icmp ugt i16 %42, %44
  br i1 %45, label %50, label %46
46:
  %47 = load ptr, ptr %0, align 2
  %48 = getelementptr nuw i8, ptr %47, i16 %42
  %49 = sub nuw nsw i16 %44, %42
  store ptr %48, ptr %0, align 2
  store i16 %49, ptr %43, align 2
  call void @llvm.memcpy.p0.p0.i16(ptr align 1 %47, ptr align 2 %3, i16 %42, i1 false)
  br label %50
50:
  ret i1 %45
}

define internal i1 @"<sample::Line as core::fmt::Write>::write_fmt"(ptr align 2 %0, ptr %1, ptr %2) #6 {
  %4 = call i1 @"core::fmt::write"(ptr align 2 %0, ptr align 2 @"<sample::Line as core::fmt::Write>::write_fmt.data", ptr %1, ptr %2)
  ret i1 %4
}

define internal i1 @"<sample::Line as core::fmt::Write>::write_str"(ptr align 2 %0, ptr align 1 %1, i16 %2) #7 {
  %4 = getelementptr nuw i8, ptr %0, i16 2
  %5 = load i16, ptr %4, align 2
  %6 = icmp ugt i16 %2, %5
  br i1 %6, label %11, label %7
7:
  %8 = load ptr, ptr %0, align 2
  %9 = getelementptr nuw i8, ptr %8, i16 %2
  %10 = sub nuw nsw i16 %5, %2
  store ptr %9, ptr %0, align 2
  store i16 %10, ptr %4, align 2
  call void @llvm.memcpy.p0.p0.i16(ptr align 1 %8, ptr align 1 %1, i16 %2, i1 false)
  br label %11
11:
  ret i1 %6
}

define internal i1 @"<sample::Place as core::fmt::Display>::fmt"(ptr align 1 %0, ptr align 2 %1) #6 {
  %3 = alloca [8 x i8], align 2
  %4 = getelementptr nuw i8, ptr %0, i16 1
  %5 = ptrtoint ptr %0 to i16
  %6 = ptrtoint ptr %4 to i16
  store i16 %5, ptr %3, align 2
  %7 = getelementptr nuw i8, ptr %3, i16 2
  store i16 ptrtoint (ptr @"<i8 as core::fmt::Display>::fmt" to i16), ptr %7, align 2
  %8 = getelementptr nuw i8, ptr %3, i16 4
  store i16 %6, ptr %8, align 2
  %9 = getelementptr nuw i8, ptr %3, i16 6
  store i16 ptrtoint (ptr @"<u8 as core::fmt::LowerHex>::fmt" to i16), ptr %9, align 2
  %10 = load ptr, ptr %1, align 2
  %11 = getelementptr nuw i8, ptr %1, i16 2
  %12 = load ptr, ptr %11, align 2
  %13 = call i1 @"core::fmt::write"(ptr align 1 %10, ptr align 2 %12, ptr @"<sample::Place as core::fmt::Display>::fmt.data", ptr %3)
  ret i1 %13
}

define internal i8 @"<sample::Twice as sample::Act>::act"(ptr align 2 %0, i8 %1) #6 {
  %3 = load ptr, ptr %0, align 2
  %4 = getelementptr nuw i8, ptr %0, i16 2
  %5 = load ptr, ptr %4, align 2
  %6 = getelementptr nuw i8, ptr %5, i16 6
  %7 = load ptr, ptr %6, align 2
  %8 = call i8 %7(ptr align 1 %3, i8 %1)
  %9 = lshr i8 %8, 1
  %10 = call i8 %7(ptr align 1 %3, i8 %9)
  %11 = xor i8 %10, %1
  ret i8 %11
}

define internal i8 @"<sample::Twice as sample::Act>::cost"(ptr align 2 %0) #5 {
  ret i8 1
}

define internal i8 @"<sample::function_tables::INNER::{closure#0} as core::ops::function::FnOnce<(u8,)>>::call_once"(i8 %0) #11 {
  %2 = lshr i8 %0, 1
  ret i8 %2
}

define internal i8 @"<sample::function_tables::INNER::{closure#1} as core::ops::function::FnOnce<(u8,)>>::call_once"(i8 %0) #11 {
  %2 = xor i8 %0, -1
  ret i8 %2
}

define internal i8 @"<sample::function_tables::INNER::{closure#2} as core::ops::function::FnOnce<(u8,)>>::call_once"(i8 %0) #11 {
  %2 = xor i8 %0, 5
  ret i8 %2
}

define internal i8 @"<sample::function_tables::OUTER::{closure#0} as core::ops::function::FnOnce<(u8,)>>::call_once"(i8 %0) #12 {
  %2 = urem i8 %0, 3
  %3 = zext nneg i8 %2 to i16
  %4 = getelementptr nuw ptr, ptr @"<sample::function_tables::OUTER::{closure#0} as core::ops::function::FnOnce<(u8,)>>::call_once.data", i16 %3
  %5 = load ptr, ptr %4, align 2
  %6 = call i8 %5(i8 %0)
  ret i8 %6
}

define internal i1 @"<sample::function_tables::{closure#0} as core::ops::function::FnOnce<(&mut u8,)>>::call_once"(ptr align 1 %0) #9 {
  %2 = load i8, ptr %0, align 1
  %3 = icmp ugt i8 %2, 7
  ret i1 %3
}

define internal i1 @"<sample::function_tables::{closure#1} as core::ops::function::FnOnce<(&mut u8,)>>::call_once"(ptr align 1 %0) #10 {
  %2 = load i8, ptr %0, align 1
  store i8 3, ptr %0, align 1
  %3 = icmp ugt i8 %2, -56
  ret i1 %3
}

define internal i1 @"<u16 as core::fmt::Display>::fmt"(ptr align 2 %0, ptr align 2 %1) #6 {
  %3 = alloca [5 x i8], align 1
  %4 = load i16, ptr %0, align 2
  br label %5
5:
  %6 = phi i16 [ %4, %2 ], [ %17, %13 ]
  %7 = phi i16 [ 5, %2 ], [ %15, %13 ]
  %8 = icmp ugt i16 %6, 999
  br i1 %8, label %13, label %9
9:
  %10 = phi i16 [ %6, %5 ]
  %11 = phi i16 [ %7, %5 ]
  %12 = icmp samesign ugt i16 %10, 9
  br i1 %12, label %38, label %52
13:
  %14 = icmp ugt i16 %7, 3
  %15 = add nsw i16 %7, -4
  %16 = freeze i16 %6
  %17 = udiv i16 %16, 10000
  %18 = mul i16 %17, 10000
  %19 = sub i16 %16, %18
  %20 = udiv i16 %19, 100
  %21 = mul i16 %20, 100
  %22 = sub i16 %19, %21
  %23 = shl nuw nsw i16 %20, 1
  %24 = getelementptr nuw i8, ptr %3, i16 %15
  %25 = getelementptr nuw i8, ptr @"<i8 as core::fmt::Display>::fmt.data", i16 %23
  %26 = load i8, ptr %25, align 1
  store i8 %26, ptr %24, align 1
  %27 = getelementptr i8, ptr %3, i16 %7
  %28 = getelementptr i8, ptr %27, i16 -3
  %29 = getelementptr nuw i8, ptr %25, i16 1
  %30 = load i8, ptr %29, align 1
  store i8 %30, ptr %28, align 1
  %31 = shl nuw nsw i16 %22, 1
  %32 = getelementptr i8, ptr %27, i16 -2
  %33 = getelementptr nuw i8, ptr @"<i8 as core::fmt::Display>::fmt.data", i16 %31
  %34 = load i8, ptr %33, align 1
  store i8 %34, ptr %32, align 1
  %35 = getelementptr i8, ptr %27, i16 -1
  %36 = getelementptr nuw i8, ptr %33, i16 1
  %37 = load i8, ptr %36, align 1
  store i8 %37, ptr %35, align 1
  br label %5
38:
  %39 = icmp ugt i16 %11, 1
  %40 = add nsw i16 %11, -2
  %41 = udiv i16 %10, 100
  %42 = mul i16 %41, 100
  %43 = sub i16 %10, %42
  %44 = shl nuw nsw i16 %43, 1
  %45 = getelementptr nuw i8, ptr %3, i16 %40
  %46 = getelementptr nuw i8, ptr @"<i8 as core::fmt::Display>::fmt.data", i16 %44
  %47 = load i8, ptr %46, align 1
  store i8 %47, ptr %45, align 1
  %48 = getelementptr i8, ptr %3, i16 %11
  %49 = getelementptr i8, ptr %48, i16 -1
  %50 = getelementptr nuw i8, ptr %46, i16 1
  %51 = load i8, ptr %50, align 1
  store i8 %51, ptr %49, align 1
  br label %52
52:
  %53 = phi i16 [ %41, %38 ], [ %10, %9 ]
  %54 = phi i16 [ %40, %38 ], [ %11, %9 ]
  %55 = icmp ne i16 %53, 0
  %56 = icmp eq i16 %4, 0
  %57 = or i1 %56, %55
  br i1 %57, label %58, label %67
58:
  %59 = icmp ne i16 %54, 0
  %60 = add nsw i16 %54, -1
  %61 = shl nuw nsw i16 %53, 1
  %62 = and i16 %61, 30
  %63 = getelementptr nuw i8, ptr %3, i16 %60
  %64 = getelementptr nuw i8, ptr @"<i8 as core::fmt::Display>::fmt.data", i16 %62
  %65 = getelementptr nuw i8, ptr %64, i16 1
  %66 = load i8, ptr %65, align 1
  store i8 %66, ptr %63, align 1
  br label %67
67:
  %68 = phi i16 [ %60, %58 ], [ %54, %52 ]
  %69 = sub nuw nsw i16 5, %68
  %70 = getelementptr nuw i8, ptr %3, i16 %68
  %71 = call i1 @"<core::fmt::Formatter>::pad_integral"(ptr align 2 %1, i1 true, ptr align 1 inttoptr (i16 1 to ptr), i16 0, ptr align 1 %70, i16 %69)
  ret i1 %71
}

define internal i1 @"<u8 as core::fmt::LowerHex>::fmt"(ptr align 1 %0, ptr align 2 %1) #6 {
  %3 = alloca [2 x i8], align 1
  %4 = load i8, ptr %0, align 1
  br label %5
5:
  %6 = phi i8 [ %4, %2 ], [ %8, %5 ]
  %7 = phi i16 [ 2, %2 ], [ %9, %5 ]
  %8 = lshr i8 %6, 4
  %9 = add nsw i16 %7, -1
  %10 = and i8 %6, 15
  %11 = zext nneg i8 %10 to i16
  %12 = getelementptr nuw i8, ptr %3, i16 %9
  %13 = getelementptr nuw i8, ptr @"<u8 as core::fmt::LowerHex>::fmt.data", i16 %11
  %14 = load i8, ptr %13, align 1
  store i8 %14, ptr %12, align 1
  %15 = icmp eq i8 %8, 0
  br i1 %15, label %16, label %5
16:
  %17 = phi i16 [ %9, %5 ]
  %18 = phi i16 [ %7, %5 ]
  %19 = getelementptr nuw i8, ptr %3, i16 %17
  %20 = sub i16 3, %18
  %21 = call i1 @"<core::fmt::Formatter>::pad_integral"(ptr align 2 %1, i1 true, ptr align 1 @"<u8 as core::fmt::LowerHex>::fmt.data.1", i16 2, ptr align 1 %19, i16 %20)
  ret i1 %21
}

define internal i8 @"<u8>::reverse_bits"(i8 %0) #4 {
  %2 = call i8 @llvm.bitreverse.i8(i8 %0)
  ret i8 %2
}

define void @"arithmetic_i16"(ptr align 1 %0) #0 {
  %2 = load i16, ptr %0, align 1
  %3 = getelementptr nuw i8, ptr %0, i16 2
  %4 = load i16, ptr %3, align 1
  %5 = freeze i16 %4
  %6 = getelementptr nuw i8, ptr %0, i16 4
  %7 = load i16, ptr %6, align 1
  %8 = add i16 %5, %2
  %9 = xor i16 %7, -86
  %10 = add i16 %9, 1
  %11 = add i16 %8, %10
  store i16 %11, ptr %0, align 1
  %12 = mul i16 %5, %2
  store i16 %12, ptr %3, align 1
  %13 = getelementptr nuw i8, ptr %0, i16 6
  %14 = icmp eq i16 %7, 0
  br i1 %14, label %15, label %17
15:
  store i16 7, ptr %6, align 1
  %16 = getelementptr nuw i8, ptr %0, i16 8
  br label %36
17:
  %18 = icmp eq i16 %2, -32768
  %19 = icmp eq i16 %7, -1
  %20 = and i1 %18, %19
  br i1 %20, label %21, label %23
21:
  store i16 7, ptr %6, align 1
  %22 = getelementptr nuw i8, ptr %0, i16 8
  br label %28
23:
  %24 = sdiv i16 %2, %7
  store i16 %24, ptr %6, align 1
  %25 = getelementptr nuw i8, ptr %0, i16 8
  %26 = ashr i16 %7, 3
  %27 = icmp eq i16 %26, 0
  br i1 %27, label %36, label %28
28:
  %29 = phi i16 [ -1, %21 ], [ %26, %23 ]
  %30 = phi ptr [ %22, %21 ], [ %25, %23 ]
  %31 = icmp eq i16 %5, -32768
  %32 = icmp eq i16 %29, -1
  %33 = and i1 %31, %32
  br i1 %33, label %36, label %34
34:
  %35 = srem i16 %5, %29
  br label %36
36:
  %37 = phi ptr [ %30, %34 ], [ %30, %28 ], [ %25, %23 ], [ %16, %15 ]
  %38 = phi i16 [ %35, %34 ], [ 9, %28 ], [ 9, %23 ], [ 9, %15 ]
  store i16 %38, ptr %13, align 1
  %39 = mul i16 %2, 109
  %40 = xor i16 %7, -1
  %41 = and i16 %5, %40
  %42 = or i16 %41, %39
  store i16 %42, ptr %37, align 1
  %43 = getelementptr nuw i8, ptr %0, i16 10
  %44 = getelementptr nuw i8, ptr %0, i16 12
  %45 = sdiv i16 %2, 14
  %46 = srem i16 %5, 63
  %47 = add nsw i16 %46, %45
  store i16 %47, ptr %43, align 1
  %48 = call i16 @llvm.smin.i16(i16 %5, i16 %2)
  %49 = call i16 @llvm.smax.i16(i16 %7, i16 %48)
  store i16 %49, ptr %44, align 1
  %50 = getelementptr nuw i8, ptr %0, i16 14
  %51 = call i16 @llvm.sadd.sat.i16(i16 %2, i16 %5)
  store i16 %51, ptr %50, align 1
  %52 = getelementptr nuw i8, ptr %0, i16 16
  %53 = call i16 @llvm.ssub.sat.i16(i16 %2, i16 %7)
  store i16 %53, ptr %52, align 1
  %54 = getelementptr nuw i8, ptr %0, i16 18
  %55 = call { i16, i1 } @llvm.sadd.with.overflow.i16(i16 %2, i16 %7)
  %56 = extractvalue { i16, i1 } %55, 1
  %57 = extractvalue { i16, i1 } %55, 0
  %58 = call { i16, i1 } @llvm.ssub.with.overflow.i16(i16 %2, i16 %5)
  %59 = extractvalue { i16, i1 } %58, 1
  %60 = extractvalue { i16, i1 } %58, 0
  %61 = select i1 %59, i16 3, i16 %60
  %62 = select i1 %56, i16 %61, i16 %57
  store i16 %62, ptr %54, align 1
  %63 = getelementptr nuw i8, ptr %0, i16 20
  %64 = call { i16, i1 } @llvm.smul.with.overflow.i16(i16 %5, i16 %7)
  %65 = extractvalue { i16, i1 } %64, 1
  %66 = extractvalue { i16, i1 } %64, 0
  %67 = sdiv i16 %2, 4
  %68 = select i1 %65, i16 %67, i16 %66
  store i16 %68, ptr %63, align 1
  %69 = getelementptr nuw i8, ptr %0, i16 22
  %70 = getelementptr nuw i8, ptr %0, i16 24
  %71 = icmp slt i16 %2, %5
  %72 = sub i16 %5, %2
  %73 = select i1 %71, i16 %72, i16 %60
  store i16 %73, ptr %69, align 1
  %74 = call i8 @llvm.scmp.i8.i16(i16 %2, i16 %5)
  %75 = sext i8 %74 to i16
  store i16 %75, ptr %70, align 1
  %76 = getelementptr nuw i8, ptr %0, i16 26
  %77 = getelementptr nuw i8, ptr %0, i16 28
  %78 = sdiv i16 %2, 10
  %79 = srem i16 %7, 8
  %80 = sub nsw i16 %78, %79
  store i16 %80, ptr %76, align 1
  %81 = mul i16 %2, -3
  store i16 %81, ptr %77, align 1
  %82 = getelementptr nuw i8, ptr %0, i16 30
  %83 = sdiv i16 %5, 14
  %84 = mul nsw i16 %83, -14
  %85 = add i16 %84, %5
  %86 = ashr i16 %85, 15
  %87 = add nsw i16 %86, %83
  %88 = srem i16 %7, 5
  %89 = icmp slt i16 %88, 0
  %90 = add nsw i16 %88, 5
  %91 = select i1 %89, i16 %90, i16 %88
  %92 = xor i16 %91, %87
  store i16 %92, ptr %82, align 1
  ret void
}

define void @"arithmetic_i32"(ptr align 1 %0) #0 {
  %2 = load i32, ptr %0, align 1
  %3 = getelementptr nuw i8, ptr %0, i16 4
  %4 = load i32, ptr %3, align 1
  %5 = freeze i32 %4
  %6 = getelementptr nuw i8, ptr %0, i16 8
  %7 = load i32, ptr %6, align 1
  %8 = add i32 %5, %2
  %9 = xor i32 %7, -86
  %10 = add i32 %9, 1
  %11 = add i32 %8, %10
  store i32 %11, ptr %0, align 1
  %12 = mul i32 %5, %2
  store i32 %12, ptr %3, align 1
  %13 = getelementptr nuw i8, ptr %0, i16 12
  %14 = icmp eq i32 %7, 0
  br i1 %14, label %15, label %17
15:
  store i32 7, ptr %6, align 1
  %16 = getelementptr nuw i8, ptr %0, i16 16
  br label %36
17:
  %18 = icmp eq i32 %2, -2147483648
  %19 = icmp eq i32 %7, -1
  %20 = and i1 %18, %19
  br i1 %20, label %21, label %23
21:
  store i32 7, ptr %6, align 1
  %22 = getelementptr nuw i8, ptr %0, i16 16
  br label %28
23:
  %24 = sdiv i32 %2, %7
  store i32 %24, ptr %6, align 1
  %25 = getelementptr nuw i8, ptr %0, i16 16
  %26 = ashr i32 %7, 3
  %27 = icmp eq i32 %26, 0
  br i1 %27, label %36, label %28
28:
  %29 = phi i32 [ -1, %21 ], [ %26, %23 ]
  %30 = phi ptr [ %22, %21 ], [ %25, %23 ]
  %31 = icmp eq i32 %5, -2147483648
  %32 = icmp eq i32 %29, -1
  %33 = and i1 %31, %32
  br i1 %33, label %36, label %34
34:
  %35 = srem i32 %5, %29
  br label %36
36:
  %37 = phi ptr [ %25, %23 ], [ %30, %28 ], [ %30, %34 ], [ %16, %15 ]
  %38 = phi i32 [ 9, %23 ], [ 9, %28 ], [ %35, %34 ], [ 9, %15 ]
  store i32 %38, ptr %13, align 1
  %39 = mul i32 %2, 109
  %40 = xor i32 %7, -1
  %41 = and i32 %5, %40
  %42 = or i32 %41, %39
  store i32 %42, ptr %37, align 1
  %43 = getelementptr nuw i8, ptr %0, i16 20
  %44 = getelementptr nuw i8, ptr %0, i16 24
  %45 = sdiv i32 %2, 14
  %46 = srem i32 %5, 63
  %47 = add nsw i32 %46, %45
  store i32 %47, ptr %43, align 1
  %48 = call i32 @llvm.smin.i32(i32 %5, i32 %2)
  %49 = call i32 @llvm.smax.i32(i32 %7, i32 %48)
  store i32 %49, ptr %44, align 1
  %50 = getelementptr nuw i8, ptr %0, i16 28
  %51 = call i32 @llvm.sadd.sat.i32(i32 %2, i32 %5)
  store i32 %51, ptr %50, align 1
  %52 = getelementptr nuw i8, ptr %0, i16 32
  %53 = call i32 @llvm.ssub.sat.i32(i32 %2, i32 %7)
  store i32 %53, ptr %52, align 1
  %54 = getelementptr nuw i8, ptr %0, i16 36
  %55 = call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %2, i32 %7)
  %56 = extractvalue { i32, i1 } %55, 1
  %57 = extractvalue { i32, i1 } %55, 0
  %58 = call { i32, i1 } @llvm.ssub.with.overflow.i32(i32 %2, i32 %5)
  %59 = extractvalue { i32, i1 } %58, 1
  %60 = extractvalue { i32, i1 } %58, 0
  %61 = select i1 %59, i32 3, i32 %60
  %62 = select i1 %56, i32 %61, i32 %57
  store i32 %62, ptr %54, align 1
  %63 = getelementptr nuw i8, ptr %0, i16 40
  %64 = call { i32, i1 } @llvm.smul.with.overflow.i32(i32 %5, i32 %7)
  %65 = extractvalue { i32, i1 } %64, 1
  %66 = extractvalue { i32, i1 } %64, 0
  %67 = sdiv i32 %2, 4
  %68 = select i1 %65, i32 %67, i32 %66
  store i32 %68, ptr %63, align 1
  %69 = getelementptr nuw i8, ptr %0, i16 44
  %70 = getelementptr nuw i8, ptr %0, i16 48
  %71 = icmp slt i32 %2, %5
  %72 = sub i32 %5, %2
  %73 = select i1 %71, i32 %72, i32 %60
  store i32 %73, ptr %69, align 1
  %74 = call i8 @llvm.scmp.i8.i32(i32 %2, i32 %5)
  %75 = sext i8 %74 to i32
  store i32 %75, ptr %70, align 1
  %76 = getelementptr nuw i8, ptr %0, i16 52
  %77 = getelementptr nuw i8, ptr %0, i16 56
  %78 = sdiv i32 %2, 10
  %79 = srem i32 %7, 8
  %80 = sub nsw i32 %78, %79
  store i32 %80, ptr %76, align 1
  %81 = mul i32 %2, -3
  store i32 %81, ptr %77, align 1
  %82 = getelementptr nuw i8, ptr %0, i16 60
  %83 = sdiv i32 %5, 14
  %84 = mul nsw i32 %83, -14
  %85 = add i32 %84, %5
  %86 = ashr i32 %85, 31
  %87 = add nsw i32 %86, %83
  %88 = srem i32 %7, 5
  %89 = icmp slt i32 %88, 0
  %90 = add nsw i32 %88, 5
  %91 = select i1 %89, i32 %90, i32 %88
  %92 = xor i32 %91, %87
  store i32 %92, ptr %82, align 1
  ret void
}

define void @"arithmetic_i8"(ptr align 1 %0) #0 {
  %2 = load i8, ptr %0, align 1
  %3 = getelementptr nuw i8, ptr %0, i16 1
  %4 = load i8, ptr %3, align 1
  %5 = freeze i8 %4
  %6 = getelementptr nuw i8, ptr %0, i16 2
  %7 = load i8, ptr %6, align 1
  %8 = add i8 %5, %2
  %9 = xor i8 %7, -86
  %10 = add i8 %9, 1
  %11 = add i8 %8, %10
  store i8 %11, ptr %0, align 1
  %12 = mul i8 %5, %2
  store i8 %12, ptr %3, align 1
  %13 = getelementptr nuw i8, ptr %0, i16 3
  %14 = icmp eq i8 %7, 0
  br i1 %14, label %15, label %17
15:
  store i8 7, ptr %6, align 1
  %16 = getelementptr nuw i8, ptr %0, i16 4
  br label %36
17:
  %18 = icmp eq i8 %2, -128
  %19 = icmp eq i8 %7, -1
  %20 = and i1 %18, %19
  br i1 %20, label %21, label %23
21:
  store i8 7, ptr %6, align 1
  %22 = getelementptr nuw i8, ptr %0, i16 4
  br label %28
23:
  %24 = sdiv i8 %2, %7
  store i8 %24, ptr %6, align 1
  %25 = getelementptr nuw i8, ptr %0, i16 4
  %26 = ashr i8 %7, 3
  %27 = icmp eq i8 %26, 0
  br i1 %27, label %36, label %28
28:
  %29 = phi i8 [ -1, %21 ], [ %26, %23 ]
  %30 = phi ptr [ %22, %21 ], [ %25, %23 ]
  %31 = icmp eq i8 %5, -128
  %32 = icmp eq i8 %29, -1
  %33 = and i1 %31, %32
  br i1 %33, label %36, label %34
34:
  %35 = srem i8 %5, %29
  br label %36
36:
  %37 = phi ptr [ %30, %34 ], [ %30, %28 ], [ %25, %23 ], [ %16, %15 ]
  %38 = phi i8 [ %35, %34 ], [ 9, %28 ], [ 9, %23 ], [ 9, %15 ]
  store i8 %38, ptr %13, align 1
  %39 = mul i8 %2, 109
  %40 = xor i8 %7, -1
  %41 = and i8 %5, %40
  %42 = or i8 %41, %39
  store i8 %42, ptr %37, align 1
  %43 = getelementptr nuw i8, ptr %0, i16 5
  %44 = getelementptr nuw i8, ptr %0, i16 6
  %45 = sdiv i8 %2, 14
  %46 = srem i8 %5, 63
  %47 = add nsw i8 %46, %45
  store i8 %47, ptr %43, align 1
  %48 = call i8 @llvm.smin.i8(i8 %5, i8 %2)
  %49 = call i8 @llvm.smax.i8(i8 %7, i8 %48)
  store i8 %49, ptr %44, align 1
  %50 = getelementptr nuw i8, ptr %0, i16 7
  %51 = call i8 @llvm.sadd.sat.i8(i8 %2, i8 %5)
  store i8 %51, ptr %50, align 1
  %52 = getelementptr nuw i8, ptr %0, i16 8
  %53 = call i8 @llvm.ssub.sat.i8(i8 %2, i8 %7)
  store i8 %53, ptr %52, align 1
  %54 = getelementptr nuw i8, ptr %0, i16 9
  %55 = call { i8, i1 } @llvm.sadd.with.overflow.i8(i8 %2, i8 %7)
  %56 = extractvalue { i8, i1 } %55, 1
  %57 = extractvalue { i8, i1 } %55, 0
  %58 = call { i8, i1 } @llvm.ssub.with.overflow.i8(i8 %2, i8 %5)
  %59 = extractvalue { i8, i1 } %58, 1
  %60 = extractvalue { i8, i1 } %58, 0
  %61 = select i1 %59, i8 3, i8 %60
  %62 = select i1 %56, i8 %61, i8 %57
  store i8 %62, ptr %54, align 1
  %63 = getelementptr nuw i8, ptr %0, i16 10
  %64 = call { i8, i1 } @llvm.smul.with.overflow.i8(i8 %5, i8 %7)
  %65 = extractvalue { i8, i1 } %64, 1
  %66 = extractvalue { i8, i1 } %64, 0
  %67 = sdiv i8 %2, 4
  %68 = select i1 %65, i8 %67, i8 %66
  store i8 %68, ptr %63, align 1
  %69 = getelementptr nuw i8, ptr %0, i16 11
  %70 = getelementptr nuw i8, ptr %0, i16 12
  %71 = icmp slt i8 %2, %5
  %72 = sub i8 %5, %2
  %73 = select i1 %71, i8 %72, i8 %60
  store i8 %73, ptr %69, align 1
  %74 = call i8 @llvm.scmp.i8.i8(i8 %2, i8 %5)
  store i8 %74, ptr %70, align 1
  %75 = getelementptr nuw i8, ptr %0, i16 13
  %76 = getelementptr nuw i8, ptr %0, i16 14
  %77 = sdiv i8 %2, 10
  %78 = srem i8 %7, 8
  %79 = sub nsw i8 %77, %78
  store i8 %79, ptr %75, align 1
  %80 = mul i8 %2, -3
  store i8 %80, ptr %76, align 1
  %81 = getelementptr nuw i8, ptr %0, i16 15
  %82 = sdiv i8 %5, 14
  %83 = mul nsw i8 %82, -14
  %84 = add i8 %83, %5
  %85 = ashr i8 %84, 7
  %86 = add nsw i8 %85, %82
  %87 = srem i8 %7, 5
  %88 = icmp slt i8 %87, 0
  %89 = add nsw i8 %87, 5
  %90 = select i1 %88, i8 %89, i8 %87
  %91 = xor i8 %90, %86
  store i8 %91, ptr %81, align 1
  ret void
}

define void @"arithmetic_u16"(ptr align 1 %0) #0 {
  %2 = load i16, ptr %0, align 1
  %3 = getelementptr nuw i8, ptr %0, i16 2
  %4 = load i16, ptr %3, align 1
  %5 = getelementptr nuw i8, ptr %0, i16 4
  %6 = load i16, ptr %5, align 1
  %7 = add i16 %4, %2
  %8 = xor i16 %6, -86
  %9 = add i16 %8, 1
  %10 = add i16 %7, %9
  store i16 %10, ptr %0, align 1
  %11 = mul i16 %4, %2
  store i16 %11, ptr %3, align 1
  %12 = getelementptr nuw i8, ptr %0, i16 6
  %13 = icmp eq i16 %6, 0
  br i1 %13, label %14, label %15
14:
  store i16 7, ptr %5, align 1
  br label %21
15:
  %16 = udiv i16 %2, %6
  store i16 %16, ptr %5, align 1
  %17 = lshr i16 %6, 3
  %18 = icmp eq i16 %17, 0
  br i1 %18, label %21, label %19
19:
  %20 = urem i16 %4, %17
  br label %21
21:
  %22 = phi i16 [ %20, %19 ], [ 9, %15 ], [ 9, %14 ]
  %23 = getelementptr nuw i8, ptr %0, i16 8
  store i16 %22, ptr %12, align 1
  %24 = mul i16 %2, 109
  %25 = xor i16 %6, -1
  %26 = and i16 %4, %25
  %27 = or i16 %26, %24
  store i16 %27, ptr %23, align 1
  %28 = getelementptr nuw i8, ptr %0, i16 10
  %29 = getelementptr nuw i8, ptr %0, i16 12
  %30 = udiv i16 %2, 14
  %31 = urem i16 %4, 63
  %32 = add nuw nsw i16 %31, %30
  store i16 %32, ptr %28, align 1
  %33 = call i16 @llvm.umin.i16(i16 %4, i16 %2)
  %34 = call i16 @llvm.umax.i16(i16 %6, i16 %33)
  store i16 %34, ptr %29, align 1
  %35 = getelementptr nuw i8, ptr %0, i16 14
  %36 = call i16 @llvm.uadd.sat.i16(i16 %2, i16 %4)
  store i16 %36, ptr %35, align 1
  %37 = getelementptr nuw i8, ptr %0, i16 16
  %38 = call i16 @llvm.usub.sat.i16(i16 %2, i16 %6)
  store i16 %38, ptr %37, align 1
  %39 = getelementptr nuw i8, ptr %0, i16 18
  %40 = add i16 %6, %2
  %41 = icmp ult i16 %40, %2
  %42 = icmp ult i16 %2, %4
  %43 = sub nuw i16 %2, %4
  %44 = select i1 %42, i16 3, i16 %43
  %45 = select i1 %41, i16 %44, i16 %40
  store i16 %45, ptr %39, align 1
  %46 = getelementptr nuw i8, ptr %0, i16 20
  %47 = call { i16, i1 } @llvm.umul.with.overflow.i16(i16 %4, i16 %6)
  %48 = extractvalue { i16, i1 } %47, 1
  %49 = extractvalue { i16, i1 } %47, 0
  %50 = lshr i16 %2, 2
  %51 = select i1 %48, i16 %50, i16 %49
  store i16 %51, ptr %46, align 1
  %52 = getelementptr nuw i8, ptr %0, i16 22
  %53 = getelementptr nuw i8, ptr %0, i16 24
  %54 = sub nuw i16 %4, %2
  %55 = select i1 %42, i16 %54, i16 %43
  store i16 %55, ptr %52, align 1
  %56 = call i8 @llvm.ucmp.i8.i16(i16 %2, i16 %4)
  %57 = sext i8 %56 to i16
  store i16 %57, ptr %53, align 1
  %58 = getelementptr nuw i8, ptr %0, i16 26
  %59 = getelementptr nuw i8, ptr %0, i16 28
  %60 = udiv i16 %2, 10
  %61 = and i16 %6, 7
  %62 = sub nsw i16 %60, %61
  store i16 %62, ptr %58, align 1
  %63 = mul i16 %2, -3
  store i16 %63, ptr %59, align 1
  %64 = getelementptr nuw i8, ptr %0, i16 30
  %65 = udiv i16 %4, 14
  %66 = urem i16 %6, 5
  %67 = xor i16 %66, %65
  store i16 %67, ptr %64, align 1
  ret void
}

define void @"arithmetic_u32"(ptr align 1 %0) #0 {
  %2 = load i32, ptr %0, align 1
  %3 = getelementptr nuw i8, ptr %0, i16 4
  %4 = load i32, ptr %3, align 1
  %5 = getelementptr nuw i8, ptr %0, i16 8
  %6 = load i32, ptr %5, align 1
  %7 = add i32 %4, %2
  %8 = xor i32 %6, -86
  %9 = add i32 %8, 1
  %10 = add i32 %7, %9
  store i32 %10, ptr %0, align 1
  %11 = mul i32 %4, %2
  store i32 %11, ptr %3, align 1
  %12 = getelementptr nuw i8, ptr %0, i16 12
  %13 = icmp eq i32 %6, 0
  br i1 %13, label %14, label %15
14:
  store i32 7, ptr %5, align 1
  br label %21
15:
  %16 = udiv i32 %2, %6
  store i32 %16, ptr %5, align 1
  %17 = lshr i32 %6, 3
  %18 = icmp eq i32 %17, 0
  br i1 %18, label %21, label %19
19:
  %20 = urem i32 %4, %17
  br label %21
21:
  %22 = phi i32 [ 9, %15 ], [ %20, %19 ], [ 9, %14 ]
  %23 = getelementptr nuw i8, ptr %0, i16 16
  store i32 %22, ptr %12, align 1
  %24 = mul i32 %2, 109
  %25 = xor i32 %6, -1
  %26 = and i32 %4, %25
  %27 = or i32 %26, %24
  store i32 %27, ptr %23, align 1
  %28 = getelementptr nuw i8, ptr %0, i16 20
  %29 = getelementptr nuw i8, ptr %0, i16 24
  %30 = udiv i32 %2, 14
  %31 = urem i32 %4, 63
  %32 = add nuw nsw i32 %31, %30
  store i32 %32, ptr %28, align 1
  %33 = call i32 @llvm.umin.i32(i32 %4, i32 %2)
  %34 = call i32 @llvm.umax.i32(i32 %6, i32 %33)
  store i32 %34, ptr %29, align 1
  %35 = getelementptr nuw i8, ptr %0, i16 28
  %36 = call i32 @llvm.uadd.sat.i32(i32 %2, i32 %4)
  store i32 %36, ptr %35, align 1
  %37 = getelementptr nuw i8, ptr %0, i16 32
  %38 = call i32 @llvm.usub.sat.i32(i32 %2, i32 %6)
  store i32 %38, ptr %37, align 1
  %39 = getelementptr nuw i8, ptr %0, i16 36
  %40 = add i32 %6, %2
  %41 = icmp ult i32 %40, %2
  %42 = icmp ult i32 %2, %4
  %43 = sub nuw i32 %2, %4
  %44 = select i1 %42, i32 3, i32 %43
  %45 = select i1 %41, i32 %44, i32 %40
  store i32 %45, ptr %39, align 1
  %46 = getelementptr nuw i8, ptr %0, i16 40
  %47 = call { i32, i1 } @llvm.umul.with.overflow.i32(i32 %4, i32 %6)
  %48 = extractvalue { i32, i1 } %47, 1
  %49 = extractvalue { i32, i1 } %47, 0
  %50 = lshr i32 %2, 2
  %51 = select i1 %48, i32 %50, i32 %49
  store i32 %51, ptr %46, align 1
  %52 = getelementptr nuw i8, ptr %0, i16 44
  %53 = getelementptr nuw i8, ptr %0, i16 48
  %54 = sub nuw i32 %4, %2
  %55 = select i1 %42, i32 %54, i32 %43
  store i32 %55, ptr %52, align 1
  %56 = call i8 @llvm.ucmp.i8.i32(i32 %2, i32 %4)
  %57 = sext i8 %56 to i32
  store i32 %57, ptr %53, align 1
  %58 = getelementptr nuw i8, ptr %0, i16 52
  %59 = getelementptr nuw i8, ptr %0, i16 56
  %60 = udiv i32 %2, 10
  %61 = and i32 %6, 7
  %62 = sub nsw i32 %60, %61
  store i32 %62, ptr %58, align 1
  %63 = mul i32 %2, -3
  store i32 %63, ptr %59, align 1
  %64 = getelementptr nuw i8, ptr %0, i16 60
  %65 = udiv i32 %4, 14
  %66 = urem i32 %6, 5
  %67 = xor i32 %66, %65
  store i32 %67, ptr %64, align 1
  ret void
}

define void @"arithmetic_u8"(ptr align 1 %0) #0 {
  %2 = load i8, ptr %0, align 1
  %3 = getelementptr nuw i8, ptr %0, i16 1
  %4 = load i8, ptr %3, align 1
  %5 = getelementptr nuw i8, ptr %0, i16 2
  %6 = load i8, ptr %5, align 1
  %7 = add i8 %4, %2
  %8 = xor i8 %6, -86
  %9 = add i8 %8, 1
  %10 = add i8 %7, %9
  store i8 %10, ptr %0, align 1
  %11 = mul i8 %4, %2
  store i8 %11, ptr %3, align 1
  %12 = getelementptr nuw i8, ptr %0, i16 3
  %13 = icmp eq i8 %6, 0
  br i1 %13, label %14, label %15
14:
  store i8 7, ptr %5, align 1
  br label %21
15:
  %16 = udiv i8 %2, %6
  store i8 %16, ptr %5, align 1
  %17 = lshr i8 %6, 3
  %18 = icmp eq i8 %17, 0
  br i1 %18, label %21, label %19
19:
  %20 = urem i8 %4, %17
  br label %21
21:
  %22 = phi i8 [ %20, %19 ], [ 9, %15 ], [ 9, %14 ]
  %23 = getelementptr nuw i8, ptr %0, i16 4
  store i8 %22, ptr %12, align 1
  %24 = mul i8 %2, 109
  %25 = xor i8 %6, -1
  %26 = and i8 %4, %25
  %27 = or i8 %26, %24
  store i8 %27, ptr %23, align 1
  %28 = getelementptr nuw i8, ptr %0, i16 5
  %29 = getelementptr nuw i8, ptr %0, i16 6
  %30 = udiv i8 %2, 14
  %31 = urem i8 %4, 63
  %32 = add nuw nsw i8 %31, %30
  store i8 %32, ptr %28, align 1
  %33 = call i8 @llvm.umin.i8(i8 %4, i8 %2)
  %34 = call i8 @llvm.umax.i8(i8 %6, i8 %33)
  store i8 %34, ptr %29, align 1
  %35 = getelementptr nuw i8, ptr %0, i16 7
  %36 = call i8 @llvm.uadd.sat.i8(i8 %2, i8 %4)
  store i8 %36, ptr %35, align 1
  %37 = getelementptr nuw i8, ptr %0, i16 8
  %38 = call i8 @llvm.usub.sat.i8(i8 %2, i8 %6)
  store i8 %38, ptr %37, align 1
  %39 = getelementptr nuw i8, ptr %0, i16 9
  %40 = add i8 %6, %2
  %41 = icmp ult i8 %40, %2
  %42 = icmp ult i8 %2, %4
  %43 = sub nuw i8 %2, %4
  %44 = select i1 %42, i8 3, i8 %43
  %45 = select i1 %41, i8 %44, i8 %40
  store i8 %45, ptr %39, align 1
  %46 = getelementptr nuw i8, ptr %0, i16 10
  %47 = call { i8, i1 } @llvm.umul.with.overflow.i8(i8 %4, i8 %6)
  %48 = extractvalue { i8, i1 } %47, 1
  %49 = extractvalue { i8, i1 } %47, 0
  %50 = lshr i8 %2, 2
  %51 = select i1 %48, i8 %50, i8 %49
  store i8 %51, ptr %46, align 1
  %52 = getelementptr nuw i8, ptr %0, i16 11
  %53 = getelementptr nuw i8, ptr %0, i16 12
  %54 = zext i8 %2 to i32
  %55 = zext i8 %4 to i32
  %56 = sub nsw i32 %54, %55
  %57 = call i32 @llvm.abs.i32(i32 %56, i1 true)
  %58 = trunc nuw i32 %57 to i8
  store i8 %58, ptr %52, align 1
  %59 = call i8 @llvm.ucmp.i8.i8(i8 %2, i8 %4)
  store i8 %59, ptr %53, align 1
  %60 = getelementptr nuw i8, ptr %0, i16 13
  %61 = getelementptr nuw i8, ptr %0, i16 14
  %62 = udiv i8 %2, 10
  %63 = and i8 %6, 7
  %64 = sub nsw i8 %62, %63
  store i8 %64, ptr %60, align 1
  %65 = mul i8 %2, -3
  store i8 %65, ptr %61, align 1
  %66 = getelementptr nuw i8, ptr %0, i16 15
  %67 = udiv i8 %4, 14
  %68 = urem i8 %6, 5
  %69 = xor i8 %68, %67
  store i8 %69, ptr %66, align 1
  ret void
}

define void @"bits_i16"(ptr align 1 %0) #0 {
  %2 = load i16, ptr %0, align 1
  %3 = getelementptr nuw i8, ptr %0, i16 2
  %4 = load i16, ptr %3, align 1
  %5 = getelementptr nuw i8, ptr %0, i16 40
  %6 = load i8, ptr %5, align 1
  %7 = and i8 %6, 15
  %8 = zext nneg i8 %7 to i16
  %9 = shl i16 %2, %8
  store i16 %9, ptr %0, align 1
  %10 = ashr i16 %4, %8
  store i16 %10, ptr %3, align 1
  %11 = getelementptr nuw i8, ptr %0, i16 4
  %12 = getelementptr nuw i8, ptr %0, i16 6
  %13 = shl i16 %2, 1
  %14 = ashr i16 %4, 1
  %15 = xor i16 %14, %13
  store i16 %15, ptr %11, align 1
  %16 = getelementptr nuw i8, ptr %0, i16 8
  %17 = shl i16 %2, 3
  %18 = ashr i16 %4, 3
  %19 = xor i16 %18, %17
  store i16 %19, ptr %12, align 1
  %20 = shl i16 %2, 7
  %21 = ashr i16 %4, 7
  %22 = xor i16 %21, %20
  store i16 %22, ptr %16, align 1
  %23 = getelementptr nuw i8, ptr %0, i16 10
  %24 = getelementptr nuw i8, ptr %0, i16 12
  %25 = ashr i16 %2, 5
  %26 = shl i16 %4, 5
  %27 = xor i16 %26, %25
  store i16 %27, ptr %23, align 1
  %28 = ashr i16 %2, 9
  %29 = shl i16 %4, 12
  %30 = xor i16 %29, %28
  store i16 %30, ptr %24, align 1
  %31 = getelementptr nuw i8, ptr %0, i16 14
  %32 = ashr i16 %2, 15
  %33 = ashr i16 %4, 4
  %34 = xor i16 %33, %32
  store i16 %34, ptr %31, align 1
  %35 = getelementptr nuw i8, ptr %0, i16 16
  %36 = call i16 @llvm.fshl.i16(i16 %2, i16 %2, i16 3)
  %37 = zext i8 %6 to i16
  %38 = call i16 @llvm.fshr.i16(i16 %4, i16 %4, i16 %37)
  %39 = xor i16 %38, %36
  store i16 %39, ptr %35, align 1
  %40 = getelementptr nuw i8, ptr %0, i16 18
  %41 = call i16 @llvm.bswap.i16(i16 %2)
  %42 = call i16 @llvm.bitreverse.i16(i16 %4)
  %43 = xor i16 %42, %41
  store i16 %43, ptr %40, align 1
  %44 = getelementptr nuw i8, ptr %0, i16 20
  %45 = call i16 @llvm.ctpop.i16(i16 %2)
  store i16 %45, ptr %44, align 1
  %46 = getelementptr nuw i8, ptr %0, i16 22
  %47 = getelementptr nuw i8, ptr %0, i16 24
  %48 = call i16 @llvm.ctlz.i16(i16 %2, i1 false)
  store i16 %48, ptr %46, align 1
  %49 = call i16 @llvm.cttz.i16(i16 %4, i1 false)
  store i16 %49, ptr %47, align 1
  %50 = getelementptr nuw i8, ptr %0, i16 26
  %51 = getelementptr nuw i8, ptr %0, i16 28
  %52 = icmp slt i16 %2, %4
  %53 = zext i1 %52 to i16
  %54 = icmp sgt i16 %2, 99
  %55 = select i1 %54, i16 2, i16 0
  %56 = or disjoint i16 %55, %53
  %57 = icmp eq i16 %4, 77
  %58 = select i1 %57, i16 4, i16 0
  %59 = or disjoint i16 %56, %58
  store i16 %59, ptr %50, align 1
  %60 = icmp sle i16 %2, %4
  %61 = zext i1 %60 to i16
  %62 = icmp eq i16 %2, %4
  %63 = select i1 %62, i16 0, i16 2
  %64 = or disjoint i16 %63, %61
  %65 = icmp sgt i16 %4, 17
  %66 = select i1 %65, i16 4, i16 0
  %67 = or disjoint i16 %64, %66
  store i16 %67, ptr %51, align 1
  ret void
}

define void @"bits_i32"(ptr align 1 %0) #0 {
  %2 = load i32, ptr %0, align 1
  %3 = getelementptr nuw i8, ptr %0, i16 4
  %4 = load i32, ptr %3, align 1
  %5 = getelementptr nuw i8, ptr %0, i16 40
  %6 = load i8, ptr %5, align 1
  %7 = zext i8 %6 to i32
  %8 = and i32 %7, 31
  %9 = shl i32 %2, %8
  store i32 %9, ptr %0, align 1
  %10 = ashr i32 %4, %8
  store i32 %10, ptr %3, align 1
  %11 = getelementptr nuw i8, ptr %0, i16 8
  %12 = getelementptr nuw i8, ptr %0, i16 12
  %13 = shl i32 %2, 1
  %14 = ashr i32 %4, 1
  %15 = xor i32 %14, %13
  store i32 %15, ptr %11, align 1
  %16 = getelementptr nuw i8, ptr %0, i16 16
  %17 = shl i32 %2, 3
  %18 = ashr i32 %4, 3
  %19 = xor i32 %18, %17
  store i32 %19, ptr %12, align 1
  %20 = shl i32 %2, 7
  %21 = ashr i32 %4, 7
  %22 = xor i32 %21, %20
  store i32 %22, ptr %16, align 1
  %23 = getelementptr nuw i8, ptr %0, i16 20
  %24 = getelementptr nuw i8, ptr %0, i16 24
  %25 = ashr i32 %2, 5
  %26 = shl i32 %4, 5
  %27 = xor i32 %26, %25
  store i32 %27, ptr %23, align 1
  %28 = ashr i32 %2, 9
  %29 = shl i32 %4, 12
  %30 = xor i32 %29, %28
  store i32 %30, ptr %24, align 1
  %31 = getelementptr nuw i8, ptr %0, i16 28
  %32 = ashr i32 %2, 15
  %33 = ashr i32 %4, 20
  %34 = xor i32 %33, %32
  store i32 %34, ptr %31, align 1
  %35 = getelementptr nuw i8, ptr %0, i16 32
  %36 = call i32 @llvm.fshl.i32(i32 %2, i32 %2, i32 3)
  %37 = call i32 @llvm.fshr.i32(i32 %4, i32 %4, i32 %7)
  %38 = xor i32 %37, %36
  store i32 %38, ptr %35, align 1
  %39 = getelementptr nuw i8, ptr %0, i16 36
  %40 = call i32 @llvm.bswap.i32(i32 %2)
  %41 = call i32 @llvm.bitreverse.i32(i32 %4)
  %42 = xor i32 %41, %40
  store i32 %42, ptr %39, align 1
  %43 = call i32 @llvm.ctpop.i32(i32 %2)
  store i32 %43, ptr %5, align 1
  %44 = getelementptr nuw i8, ptr %0, i16 44
  %45 = getelementptr nuw i8, ptr %0, i16 48
  %46 = call i32 @llvm.ctlz.i32(i32 %2, i1 false)
  store i32 %46, ptr %44, align 1
  %47 = call i32 @llvm.cttz.i32(i32 %4, i1 false)
  store i32 %47, ptr %45, align 1
  %48 = getelementptr nuw i8, ptr %0, i16 52
  %49 = getelementptr nuw i8, ptr %0, i16 56
  %50 = icmp slt i32 %2, %4
  %51 = zext i1 %50 to i32
  %52 = icmp sgt i32 %2, 99
  %53 = select i1 %52, i32 2, i32 0
  %54 = or disjoint i32 %53, %51
  %55 = icmp eq i32 %4, 77
  %56 = select i1 %55, i32 4, i32 0
  %57 = or disjoint i32 %54, %56
  store i32 %57, ptr %48, align 1
  %58 = icmp sle i32 %2, %4
  %59 = zext i1 %58 to i32
  %60 = icmp eq i32 %2, %4
  %61 = select i1 %60, i32 0, i32 2
  %62 = or disjoint i32 %61, %59
  %63 = icmp sgt i32 %4, 17
  %64 = select i1 %63, i32 4, i32 0
  %65 = or disjoint i32 %62, %64
  store i32 %65, ptr %49, align 1
  ret void
}

define void @"bits_i8"(ptr align 1 %0) #0 {
  %2 = load i8, ptr %0, align 1
  %3 = getelementptr nuw i8, ptr %0, i16 1
  %4 = load i8, ptr %3, align 1
  %5 = getelementptr nuw i8, ptr %0, i16 40
  %6 = load i8, ptr %5, align 1
  %7 = and i8 %6, 7
  %8 = shl i8 %2, %7
  store i8 %8, ptr %0, align 1
  %9 = ashr i8 %4, %7
  store i8 %9, ptr %3, align 1
  %10 = getelementptr nuw i8, ptr %0, i16 2
  %11 = getelementptr nuw i8, ptr %0, i16 3
  %12 = shl i8 %2, 1
  %13 = ashr i8 %4, 1
  %14 = xor i8 %13, %12
  store i8 %14, ptr %10, align 1
  %15 = getelementptr nuw i8, ptr %0, i16 4
  %16 = shl i8 %2, 3
  %17 = ashr i8 %4, 3
  %18 = xor i8 %17, %16
  store i8 %18, ptr %11, align 1
  %19 = shl i8 %2, 7
  %20 = ashr i8 %4, 7
  %21 = xor i8 %20, %19
  store i8 %21, ptr %15, align 1
  %22 = getelementptr nuw i8, ptr %0, i16 5
  %23 = getelementptr nuw i8, ptr %0, i16 6
  %24 = ashr i8 %2, 5
  %25 = shl i8 %4, 5
  %26 = xor i8 %25, %24
  store i8 %26, ptr %22, align 1
  %27 = ashr i8 %2, 1
  %28 = shl i8 %4, 4
  %29 = xor i8 %28, %27
  store i8 %29, ptr %23, align 1
  %30 = getelementptr nuw i8, ptr %0, i16 7
  %31 = ashr i8 %2, 7
  %32 = ashr i8 %4, 4
  %33 = xor i8 %32, %31
  store i8 %33, ptr %30, align 1
  %34 = getelementptr nuw i8, ptr %0, i16 8
  %35 = call i8 @llvm.fshl.i8(i8 %2, i8 %2, i8 3)
  %36 = call i8 @llvm.fshr.i8(i8 %4, i8 %4, i8 %6)
  %37 = xor i8 %36, %35
  store i8 %37, ptr %34, align 1
  %38 = getelementptr nuw i8, ptr %0, i16 9
  %39 = call i8 @llvm.bitreverse.i8(i8 %4)
  %40 = xor i8 %39, %2
  store i8 %40, ptr %38, align 1
  %41 = getelementptr nuw i8, ptr %0, i16 10
  %42 = call i8 @llvm.ctpop.i8(i8 %2)
  store i8 %42, ptr %41, align 1
  %43 = getelementptr nuw i8, ptr %0, i16 11
  %44 = getelementptr nuw i8, ptr %0, i16 12
  %45 = call i8 @llvm.ctlz.i8(i8 %2, i1 false)
  store i8 %45, ptr %43, align 1
  %46 = call i8 @llvm.cttz.i8(i8 %4, i1 false)
  store i8 %46, ptr %44, align 1
  %47 = getelementptr nuw i8, ptr %0, i16 13
  %48 = getelementptr nuw i8, ptr %0, i16 14
  %49 = icmp slt i8 %2, %4
  %50 = zext i1 %49 to i8
  %51 = icmp sgt i8 %2, 99
  %52 = select i1 %51, i8 2, i8 0
  %53 = or disjoint i8 %52, %50
  %54 = icmp eq i8 %4, 77
  %55 = select i1 %54, i8 4, i8 0
  %56 = or disjoint i8 %53, %55
  store i8 %56, ptr %47, align 1
  %57 = icmp sle i8 %2, %4
  %58 = zext i1 %57 to i8
  %59 = icmp eq i8 %2, %4
  %60 = select i1 %59, i8 0, i8 2
  %61 = or disjoint i8 %60, %58
  %62 = icmp sgt i8 %4, 17
  %63 = select i1 %62, i8 4, i8 0
  %64 = or disjoint i8 %61, %63
  store i8 %64, ptr %48, align 1
  ret void
}

define void @"bits_u16"(ptr align 1 %0) #0 {
  %2 = load i16, ptr %0, align 1
  %3 = getelementptr nuw i8, ptr %0, i16 2
  %4 = load i16, ptr %3, align 1
  %5 = getelementptr nuw i8, ptr %0, i16 40
  %6 = load i8, ptr %5, align 1
  %7 = and i8 %6, 15
  %8 = zext nneg i8 %7 to i16
  %9 = shl i16 %2, %8
  store i16 %9, ptr %0, align 1
  %10 = lshr i16 %4, %8
  store i16 %10, ptr %3, align 1
  %11 = getelementptr nuw i8, ptr %0, i16 4
  %12 = getelementptr nuw i8, ptr %0, i16 6
  %13 = shl i16 %2, 1
  %14 = lshr i16 %4, 1
  %15 = xor i16 %14, %13
  store i16 %15, ptr %11, align 1
  %16 = getelementptr nuw i8, ptr %0, i16 8
  %17 = shl i16 %2, 3
  %18 = lshr i16 %4, 3
  %19 = xor i16 %18, %17
  store i16 %19, ptr %12, align 1
  %20 = shl i16 %2, 7
  %21 = lshr i16 %4, 7
  %22 = xor i16 %21, %20
  store i16 %22, ptr %16, align 1
  %23 = getelementptr nuw i8, ptr %0, i16 10
  %24 = getelementptr nuw i8, ptr %0, i16 12
  %25 = lshr i16 %2, 5
  %26 = shl i16 %4, 5
  %27 = xor i16 %26, %25
  store i16 %27, ptr %23, align 1
  %28 = lshr i16 %2, 9
  %29 = shl i16 %4, 12
  %30 = or disjoint i16 %29, %28
  store i16 %30, ptr %24, align 1
  %31 = getelementptr nuw i8, ptr %0, i16 14
  %32 = lshr i16 %2, 15
  %33 = lshr i16 %4, 4
  %34 = xor i16 %33, %32
  store i16 %34, ptr %31, align 1
  %35 = getelementptr nuw i8, ptr %0, i16 16
  %36 = call i16 @llvm.fshl.i16(i16 %2, i16 %2, i16 3)
  %37 = zext i8 %6 to i16
  %38 = call i16 @llvm.fshr.i16(i16 %4, i16 %4, i16 %37)
  %39 = xor i16 %38, %36
  store i16 %39, ptr %35, align 1
  %40 = getelementptr nuw i8, ptr %0, i16 18
  %41 = call i16 @llvm.bswap.i16(i16 %2)
  %42 = call i16 @llvm.bitreverse.i16(i16 %4)
  %43 = xor i16 %42, %41
  store i16 %43, ptr %40, align 1
  %44 = getelementptr nuw i8, ptr %0, i16 20
  %45 = call i16 @llvm.ctpop.i16(i16 %2)
  store i16 %45, ptr %44, align 1
  %46 = getelementptr nuw i8, ptr %0, i16 22
  %47 = getelementptr nuw i8, ptr %0, i16 24
  %48 = call i16 @llvm.ctlz.i16(i16 %2, i1 false)
  store i16 %48, ptr %46, align 1
  %49 = call i16 @llvm.cttz.i16(i16 %4, i1 false)
  store i16 %49, ptr %47, align 1
  %50 = getelementptr nuw i8, ptr %0, i16 26
  %51 = getelementptr nuw i8, ptr %0, i16 28
  %52 = icmp ult i16 %2, %4
  %53 = zext i1 %52 to i16
  %54 = icmp ugt i16 %2, 99
  %55 = select i1 %54, i16 2, i16 0
  %56 = or disjoint i16 %55, %53
  %57 = icmp eq i16 %4, 77
  %58 = select i1 %57, i16 4, i16 0
  %59 = or disjoint i16 %56, %58
  store i16 %59, ptr %50, align 1
  %60 = icmp ule i16 %2, %4
  %61 = zext i1 %60 to i16
  %62 = icmp eq i16 %2, %4
  %63 = select i1 %62, i16 0, i16 2
  %64 = or disjoint i16 %63, %61
  %65 = icmp ugt i16 %4, 17
  %66 = select i1 %65, i16 4, i16 0
  %67 = or disjoint i16 %64, %66
  store i16 %67, ptr %51, align 1
  ret void
}

define void @"bits_u32"(ptr align 1 %0) #0 {
  %2 = load i32, ptr %0, align 1
  %3 = getelementptr nuw i8, ptr %0, i16 4
  %4 = load i32, ptr %3, align 1
  %5 = getelementptr nuw i8, ptr %0, i16 40
  %6 = load i8, ptr %5, align 1
  %7 = zext i8 %6 to i32
  %8 = and i32 %7, 31
  %9 = shl i32 %2, %8
  store i32 %9, ptr %0, align 1
  %10 = lshr i32 %4, %8
  store i32 %10, ptr %3, align 1
  %11 = getelementptr nuw i8, ptr %0, i16 8
  %12 = getelementptr nuw i8, ptr %0, i16 12
  %13 = shl i32 %2, 1
  %14 = lshr i32 %4, 1
  %15 = xor i32 %14, %13
  store i32 %15, ptr %11, align 1
  %16 = getelementptr nuw i8, ptr %0, i16 16
  %17 = shl i32 %2, 3
  %18 = lshr i32 %4, 3
  %19 = xor i32 %18, %17
  store i32 %19, ptr %12, align 1
  %20 = shl i32 %2, 7
  %21 = lshr i32 %4, 7
  %22 = xor i32 %21, %20
  store i32 %22, ptr %16, align 1
  %23 = getelementptr nuw i8, ptr %0, i16 20
  %24 = getelementptr nuw i8, ptr %0, i16 24
  %25 = lshr i32 %2, 5
  %26 = shl i32 %4, 5
  %27 = xor i32 %26, %25
  store i32 %27, ptr %23, align 1
  %28 = lshr i32 %2, 9
  %29 = shl i32 %4, 12
  %30 = xor i32 %29, %28
  store i32 %30, ptr %24, align 1
  %31 = getelementptr nuw i8, ptr %0, i16 28
  %32 = lshr i32 %2, 15
  %33 = lshr i32 %4, 20
  %34 = xor i32 %33, %32
  store i32 %34, ptr %31, align 1
  %35 = getelementptr nuw i8, ptr %0, i16 32
  %36 = call i32 @llvm.fshl.i32(i32 %2, i32 %2, i32 3)
  %37 = call i32 @llvm.fshr.i32(i32 %4, i32 %4, i32 %7)
  %38 = xor i32 %37, %36
  store i32 %38, ptr %35, align 1
  %39 = getelementptr nuw i8, ptr %0, i16 36
  %40 = call i32 @llvm.bswap.i32(i32 %2)
  %41 = call i32 @llvm.bitreverse.i32(i32 %4)
  %42 = xor i32 %41, %40
  store i32 %42, ptr %39, align 1
  %43 = call i32 @llvm.ctpop.i32(i32 %2)
  store i32 %43, ptr %5, align 1
  %44 = getelementptr nuw i8, ptr %0, i16 44
  %45 = getelementptr nuw i8, ptr %0, i16 48
  %46 = call i32 @llvm.ctlz.i32(i32 %2, i1 false)
  store i32 %46, ptr %44, align 1
  %47 = call i32 @llvm.cttz.i32(i32 %4, i1 false)
  store i32 %47, ptr %45, align 1
  %48 = getelementptr nuw i8, ptr %0, i16 52
  %49 = getelementptr nuw i8, ptr %0, i16 56
  %50 = icmp ult i32 %2, %4
  %51 = zext i1 %50 to i32
  %52 = icmp ugt i32 %2, 99
  %53 = select i1 %52, i32 2, i32 0
  %54 = or disjoint i32 %53, %51
  %55 = icmp eq i32 %4, 77
  %56 = select i1 %55, i32 4, i32 0
  %57 = or disjoint i32 %54, %56
  store i32 %57, ptr %48, align 1
  %58 = icmp ule i32 %2, %4
  %59 = zext i1 %58 to i32
  %60 = icmp eq i32 %2, %4
  %61 = select i1 %60, i32 0, i32 2
  %62 = or disjoint i32 %61, %59
  %63 = icmp ugt i32 %4, 17
  %64 = select i1 %63, i32 4, i32 0
  %65 = or disjoint i32 %62, %64
  store i32 %65, ptr %49, align 1
  ret void
}

define void @"bits_u8"(ptr align 1 %0) #0 {
  %2 = load i8, ptr %0, align 1
  %3 = getelementptr nuw i8, ptr %0, i16 1
  %4 = load i8, ptr %3, align 1
  %5 = getelementptr nuw i8, ptr %0, i16 40
  %6 = load i8, ptr %5, align 1
  %7 = and i8 %6, 7
  %8 = shl i8 %2, %7
  store i8 %8, ptr %0, align 1
  %9 = lshr i8 %4, %7
  store i8 %9, ptr %3, align 1
  %10 = getelementptr nuw i8, ptr %0, i16 2
  %11 = getelementptr nuw i8, ptr %0, i16 3
  %12 = shl i8 %2, 1
  %13 = lshr i8 %4, 1
  %14 = xor i8 %13, %12
  store i8 %14, ptr %10, align 1
  %15 = getelementptr nuw i8, ptr %0, i16 4
  %16 = shl i8 %2, 3
  %17 = lshr i8 %4, 3
  %18 = xor i8 %17, %16
  store i8 %18, ptr %11, align 1
  %19 = shl i8 %2, 7
  %20 = lshr i8 %4, 7
  %21 = or disjoint i8 %20, %19
  store i8 %21, ptr %15, align 1
  %22 = getelementptr nuw i8, ptr %0, i16 5
  %23 = getelementptr nuw i8, ptr %0, i16 6
  %24 = lshr i8 %2, 5
  %25 = shl i8 %4, 5
  %26 = or disjoint i8 %25, %24
  store i8 %26, ptr %22, align 1
  %27 = lshr i8 %2, 1
  %28 = shl i8 %4, 4
  %29 = xor i8 %28, %27
  store i8 %29, ptr %23, align 1
  %30 = getelementptr nuw i8, ptr %0, i16 7
  %31 = lshr i8 %2, 7
  %32 = lshr i8 %4, 4
  %33 = xor i8 %32, %31
  store i8 %33, ptr %30, align 1
  %34 = getelementptr nuw i8, ptr %0, i16 8
  %35 = call i8 @llvm.fshl.i8(i8 %2, i8 %2, i8 3)
  %36 = call i8 @llvm.fshr.i8(i8 %4, i8 %4, i8 %6)
  %37 = xor i8 %36, %35
  store i8 %37, ptr %34, align 1
  %38 = getelementptr nuw i8, ptr %0, i16 9
  %39 = call i8 @llvm.bitreverse.i8(i8 %4)
  %40 = xor i8 %39, %2
  store i8 %40, ptr %38, align 1
  %41 = getelementptr nuw i8, ptr %0, i16 10
  %42 = call i8 @llvm.ctpop.i8(i8 %2)
  store i8 %42, ptr %41, align 1
  %43 = getelementptr nuw i8, ptr %0, i16 11
  %44 = getelementptr nuw i8, ptr %0, i16 12
  %45 = call i8 @llvm.ctlz.i8(i8 %2, i1 false)
  store i8 %45, ptr %43, align 1
  %46 = call i8 @llvm.cttz.i8(i8 %4, i1 false)
  store i8 %46, ptr %44, align 1
  %47 = getelementptr nuw i8, ptr %0, i16 13
  %48 = getelementptr nuw i8, ptr %0, i16 14
  %49 = icmp ult i8 %2, %4
  %50 = zext i1 %49 to i8
  %51 = icmp ugt i8 %2, 99
  %52 = select i1 %51, i8 2, i8 0
  %53 = or disjoint i8 %52, %50
  %54 = icmp eq i8 %4, 77
  %55 = select i1 %54, i8 4, i8 0
  %56 = or disjoint i8 %53, %55
  store i8 %56, ptr %47, align 1
  %57 = icmp ule i8 %2, %4
  %58 = zext i1 %57 to i8
  %59 = icmp eq i8 %2, %4
  %60 = select i1 %59, i8 0, i8 2
  %61 = or disjoint i8 %60, %58
  %62 = icmp ugt i8 %4, 17
  %63 = select i1 %62, i8 4, i8 0
  %64 = or disjoint i8 %61, %63
  store i8 %64, ptr %48, align 1
  ret void
}

define void @"blocks"(ptr align 1 %0) #13 {
  %2 = alloca [64 x i8], align 1
  %3 = load i8, ptr %0, align 1
  %4 = and i8 %3, 31
  %5 = zext nneg i8 %4 to i16
  %6 = getelementptr nuw i8, ptr %0, i16 1
  %7 = load i8, ptr %6, align 1
  %8 = and i8 %7, 31
  %9 = zext nneg i8 %8 to i16
  %10 = getelementptr nuw i8, ptr %0, i16 2
  %11 = load i8, ptr %10, align 1
  %12 = and i8 %11, 31
  %13 = zext nneg i8 %12 to i16
  call void @llvm.memcpy.p0.p0.i16(ptr align 1 %2, ptr align 1 %0, i16 64, i1 false)
  %14 = getelementptr nuw i8, ptr %0, i16 %5
  %15 = getelementptr nuw i8, ptr %0, i16 %9
  call void @llvm.memmove.p0.p0.i16(ptr align 1 %15, ptr align 1 %14, i16 %13, i1 false)
  %16 = getelementptr nuw i8, ptr %2, i16 %9
  %17 = getelementptr nuw i8, ptr %0, i16 3
  %18 = load i8, ptr %17, align 1
  call void @llvm.memset.p0.i16(ptr align 1 %16, i8 %18, i16 %13, i1 false)
  %19 = and i16 %13, 3
  %20 = call i16 @memcmp(ptr align 1 %0, ptr align 1 %2, i16 %19)
  %21 = icmp eq i16 %20, 0
  %22 = zext i1 %21 to i8
  %23 = getelementptr nuw i8, ptr %0, i16 63
  store i8 %22, ptr %23, align 1
  %24 = call i16 @memcmp(ptr align 1 %0, ptr align 1 %2, i16 %13)
  %25 = call i8 @llvm.scmp.i8.i16(i16 %24, i16 0)
  %26 = getelementptr nuw i8, ptr %0, i16 62
  store i8 %25, ptr %26, align 1
  %27 = lshr i16 %13, 1
  %28 = getelementptr nuw i8, ptr %0, i16 40
  %29 = getelementptr nuw i8, ptr %2, i16 %5
  call void @llvm.memcpy.p0.p0.i16(ptr align 1 %28, ptr align 1 %29, i16 %27, i1 false)
  %30 = getelementptr nuw i8, ptr %0, i16 32
  call void @llvm.memset.p0.i16(ptr align 1 %30, i8 0, i16 6, i1 false)
  ret void
}

define internal i1 @"core::fmt::write"(ptr align 1 %0, ptr align 2 %1, ptr %2, ptr %3) #6 {
  %5 = alloca [12 x i8], align 2
  %6 = alloca [12 x i8], align 2
  %7 = ptrtoint ptr %3 to i16
  %8 = and i16 %7, 1
  %9 = icmp eq i16 %8, 0
  br i1 %9, label %10, label %17
10:
  %11 = getelementptr nuw i8, ptr %6, i16 4
  %12 = getelementptr nuw i8, ptr %6, i16 2
  %13 = getelementptr nuw i8, ptr %1, i16 6
  %14 = load ptr, ptr %13, align 2
  %15 = getelementptr nuw i8, ptr %5, i16 4
  %16 = getelementptr nuw i8, ptr %5, i16 2
  br label %59
17:
  %18 = lshr i16 %7, 1
  %19 = getelementptr nuw i8, ptr %1, i16 6
  %20 = load ptr, ptr %19, align 2
  %21 = call i1 %20(ptr align 1 %0, ptr align 1 %2, i16 %18)
  br label %22
22:
  %23 = phi i1 [ %21, %17 ], [ true, %36 ], [ false, %24 ], [ true, %32 ], [ true, %106 ], [ true, %43 ]
  ret i1 %23
24:
  %25 = phi ptr [ %60, %59 ], [ %42, %41 ]
  %26 = load i8, ptr %25, align 1
  %27 = getelementptr nuw i8, ptr %25, i16 1
  %28 = icmp eq i8 %26, 0
  br i1 %28, label %22, label %29
29:
  %30 = icmp sgt i8 %26, -1
  br i1 %30, label %32, label %31
31:
  switch i8 %26, label %50 [
    i8 -128, label %36
    i8 -64, label %43
  ]
32:
  %33 = zext nneg i8 %26 to i16
  %34 = getelementptr nuw i8, ptr %27, i16 %33
  %35 = call i1 %14(ptr align 1 %0, ptr align 1 %27, i16 %33)
  br i1 %35, label %22, label %41
36:
  %37 = load i16, ptr %27, align 1
  %38 = getelementptr nuw i8, ptr %25, i16 3
  %39 = getelementptr nuw i8, ptr %38, i16 %37
  %40 = call i1 %14(ptr align 1 %0, ptr align 1 %38, i16 %37)
  br i1 %40, label %22, label %41
41:
  %42 = phi ptr [ %39, %36 ], [ %34, %32 ]
  br label %24
43:
  %44 = phi ptr [ %27, %31 ]
  %45 = getelementptr nuw { { ptr, [1 x i16] } }, ptr %3, i16 %61
  store i64 1610612768, ptr %11, align 2
  store ptr %0, ptr %6, align 2
  store ptr %1, ptr %12, align 2
  %46 = load ptr, ptr %45, align 2
  %47 = getelementptr nuw i8, ptr %45, i16 2
  %48 = load ptr, ptr %47, align 2
  %49 = call i1 %48(ptr %46, ptr align 2 %6)
  br i1 %49, label %22, label %57
50:
  %51 = phi ptr [ %25, %31 ]
  %52 = phi i8 [ %26, %31 ]
  %53 = phi ptr [ %27, %31 ]
  %54 = icmp samesign ugt i8 %52, -64
  %55 = and i8 %52, 1
  %56 = icmp eq i8 %55, 0
  br i1 %56, label %65, label %62
57:
  %58 = add i16 %61, 1
  br label %122
59:
  %60 = phi ptr [ %2, %10 ], [ %123, %122 ]
  %61 = phi i16 [ 0, %10 ], [ %124, %122 ]
  br label %24
62:
  %63 = load i32, ptr %53, align 1
  %64 = getelementptr nuw i8, ptr %51, i16 5
  br label %65
65:
  %66 = phi i32 [ 1610612768, %50 ], [ %63, %62 ]
  %67 = phi ptr [ %53, %50 ], [ %64, %62 ]
  %68 = and i8 %52, 2
  %69 = icmp eq i8 %68, 0
  br i1 %69, label %73, label %70
70:
  %71 = load i16, ptr %67, align 1
  %72 = getelementptr nuw i8, ptr %67, i16 2
  br label %73
73:
  %74 = phi i16 [ 0, %65 ], [ %71, %70 ]
  %75 = phi ptr [ %67, %65 ], [ %72, %70 ]
  %76 = and i8 %52, 4
  %77 = icmp eq i8 %76, 0
  br i1 %77, label %81, label %78
78:
  %79 = load i16, ptr %75, align 1
  %80 = getelementptr nuw i8, ptr %75, i16 2
  br label %81
81:
  %82 = phi i16 [ 0, %73 ], [ %79, %78 ]
  %83 = phi ptr [ %75, %73 ], [ %80, %78 ]
  %84 = and i8 %52, 8
  %85 = icmp eq i8 %84, 0
  br i1 %85, label %89, label %86
86:
  %87 = load i16, ptr %83, align 1
  %88 = getelementptr nuw i8, ptr %83, i16 2
  br label %89
89:
  %90 = phi ptr [ %83, %81 ], [ %88, %86 ]
  %91 = phi i16 [ %61, %81 ], [ %87, %86 ]
  %92 = and i8 %52, 16
  %93 = icmp eq i8 %92, 0
  br i1 %93, label %98, label %94
94:
  %95 = getelementptr nuw { { ptr, [1 x i16] } }, ptr %3, i16 %74
  %96 = getelementptr nuw i8, ptr %95, i16 2
  %97 = load i16, ptr %96, align 2
  br label %98
98:
  %99 = phi i16 [ %74, %89 ], [ %97, %94 ]
  %100 = and i8 %52, 32
  %101 = icmp eq i8 %100, 0
  br i1 %101, label %106, label %102
102:
  %103 = getelementptr nuw { { ptr, [1 x i16] } }, ptr %3, i16 %82
  %104 = getelementptr nuw i8, ptr %103, i16 2
  %105 = load i16, ptr %104, align 2
  br label %106
106:
  %107 = phi i16 [ %82, %98 ], [ %105, %102 ]
  %108 = getelementptr nuw { { ptr, [1 x i16] } }, ptr %3, i16 %91
  %109 = zext i16 %107 to i64
  %110 = shl nuw i64 %109, 48
  %111 = zext i16 %99 to i64
  %112 = shl nuw nsw i64 %111, 32
  %113 = or disjoint i64 %110, %112
  %114 = zext i32 %66 to i64
  %115 = or disjoint i64 %113, %114
  store i64 %115, ptr %15, align 2
  store ptr %0, ptr %5, align 2
  store ptr %1, ptr %16, align 2
  %116 = load ptr, ptr %108, align 2
  %117 = getelementptr nuw i8, ptr %108, i16 2
  %118 = load ptr, ptr %117, align 2
  %119 = call i1 %118(ptr %116, ptr align 2 %5)
  br i1 %119, label %22, label %120
120:
  %121 = add i16 %91, 1
  br label %122
122:
  %123 = phi ptr [ %44, %57 ], [ %90, %120 ]
  %124 = phi i16 [ %58, %57 ], [ %121, %120 ]
  br label %59
}

define void @"fixed_addresses"(ptr align 1 %0) #2 {
  %2 = alloca [64 x i8], align 1
  call void @llvm.memcpy.p0.p0.i16(ptr align 1 %2, ptr align 1 %0, i16 64, i1 false)
  call void @"sample::shuffle"(ptr align 1 %2)
  call void @"sample::shuffle"(ptr align 1 %2)
  call void @llvm.memcpy.p0.p0.i16(ptr align 1 %0, ptr align 1 %2, i16 64, i1 false)
  ret void
}

define void @"formatting"(ptr align 1 %0) #14 {
  %2 = alloca [8 x i8], align 2
  %3 = alloca [4 x i8], align 2
  %4 = alloca [2 x i8], align 1
  %5 = alloca [2 x i8], align 2
  %6 = load i16, ptr %0, align 1
  %7 = getelementptr nuw i8, ptr %0, i16 2
  %8 = load i8, ptr %7, align 1
  %9 = getelementptr nuw i8, ptr %0, i16 3
  %10 = load i8, ptr %9, align 1
  store i16 %6, ptr %5, align 2
  store i8 %8, ptr %4, align 1
  %11 = getelementptr nuw i8, ptr %4, i16 1
  store i8 %10, ptr %11, align 1
  %12 = getelementptr nuw i8, ptr %0, i16 4
  store ptr %12, ptr %3, align 2
  %13 = getelementptr nuw i8, ptr %3, i16 2
  store i16 60, ptr %13, align 2
  %14 = ptrtoint ptr %5 to i16
  %15 = ptrtoint ptr %4 to i16
  store i16 %14, ptr %2, align 2
  %16 = getelementptr nuw i8, ptr %2, i16 2
  store i16 ptrtoint (ptr @"<u16 as core::fmt::Display>::fmt" to i16), ptr %16, align 2
  %17 = getelementptr nuw i8, ptr %2, i16 4
  store i16 %15, ptr %17, align 2
  %18 = getelementptr nuw i8, ptr %2, i16 6
  store i16 ptrtoint (ptr @"<sample::Place as core::fmt::Display>::fmt" to i16), ptr %18, align 2
  %19 = call i1 @"core::fmt::write"(ptr align 2 %3, ptr align 2 @"<sample::Line as core::fmt::Write>::write_fmt.data", ptr @"formatting.data", ptr %2)
  %20 = xor i1 %19, true
  %21 = zext i1 %20 to i8
  store i8 %21, ptr %0, align 1
  ret void
}

define void @"function_tables"(ptr align 1 %0) #14 {
  br label %2
2:
  %3 = phi i16 [ 0, %1 ], [ %9, %7 ]
  %4 = phi ptr [ @"<sample::function_tables::{closure#0} as core::ops::function::FnOnce<(&mut u8,)>>::call_once", %1 ], [ %17, %7 ]
  %5 = icmp eq i16 %3, 8
  br i1 %5, label %6, label %7
6:
  ret void
7:
  %8 = getelementptr nuw i8, ptr %0, i16 %3
  %9 = add nuw nsw i16 %3, 1
  %10 = load i8, ptr %8, align 1
  %11 = lshr i8 %10, 7
  %12 = zext nneg i8 %11 to i16
  %13 = getelementptr nuw ptr, ptr @"function_tables.data", i16 %12
  %14 = load ptr, ptr %13, align 2
  %15 = call i8 %14(i8 %10)
  store i8 %15, ptr %8, align 1
  %16 = call i1 %4(ptr align 1 %8)
  %17 = select i1 %16, ptr @"<sample::function_tables::{closure#1} as core::ops::function::FnOnce<(&mut u8,)>>::call_once", ptr %4
  br label %2
}

define void @"long_walks"(ptr align 1 %0) #15 {
  %2 = alloca [6 x i8], align 2
  %3 = alloca [700 x i8], align 1
  call void @llvm.memset.p0.i16(ptr align 1 %3, i8 0, i16 700, i1 false)
  %4 = load i8, ptr %0, align 1
  %5 = or i8 %4, 64
  %6 = getelementptr nuw i8, ptr %0, i16 1
  %7 = load i8, ptr %6, align 1
  %8 = lshr i8 %7, 1
  %9 = add nuw i8 %8, 40
  %10 = zext i8 %9 to i16
  %11 = shl nuw i16 %10, 8
  %12 = zext i8 %5 to i16
  %13 = or disjoint i16 %11, %12
  %14 = getelementptr nuw i8, ptr %2, i16 4
  store i16 %13, ptr %14, align 2
  %15 = getelementptr nuw i8, ptr %0, i16 2
  %16 = load i8, ptr %15, align 1
  %17 = zext i8 %16 to i16
  %18 = mul nuw nsw i16 %17, 3
  %19 = getelementptr nuw i8, ptr %0, i16 3
  br label %22
20:
  %21 = add nuw nsw i16 %23, 1
  br label %22
22:
  %23 = phi i16 [ 0, %1 ], [ %21, %20 ]
  %24 = icmp eq i16 %23, 2
  br i1 %24, label %29, label %25
25:
  %26 = getelementptr nuw i8, ptr %14, i16 %23
  %27 = load i8, ptr %26, align 1
  %28 = zext i8 %27 to i16
  br label %60
29:
  %30 = getelementptr nuw i8, ptr %0, i16 4
  %31 = load i8, ptr %30, align 1
  %32 = and i8 %31, 15
  %33 = zext nneg i8 %32 to i16
  %34 = getelementptr nuw i8, ptr %0, i16 5
  %35 = load i8, ptr %34, align 1
  %36 = zext i8 %35 to i32
  br label %37
37:
  %38 = phi i16 [ %33, %29 ], [ %59, %51 ]
  %39 = icmp eq i16 %38, 0
  br i1 %39, label %40, label %45
40:
  %41 = shl nuw nsw i16 %17, 1
  %42 = getelementptr nuw i8, ptr %3, i16 %41
  %43 = load i8, ptr %42, align 1, !range !{i8 0, i8 2}
  %44 = getelementptr nuw i8, ptr %0, i16 6
  store i8 %43, ptr %44, align 1
  ret void
45:
  %46 = shl nuw nsw i16 %38, 1
  %47 = getelementptr nuw i8, ptr %0, i16 %46
  %48 = getelementptr nuw i8, ptr %47, i16 20
  %49 = load i8, ptr %48, align 1
  %50 = icmp ugt i8 %49, 40
  br i1 %50, label %51, label %40
51:
  %52 = getelementptr nuw i8, ptr %47, i16 19
  %53 = load i8, ptr %52, align 1
  %54 = zext i8 %53 to i32
  %55 = sub nsw i32 %54, %36
  %56 = call i32 @llvm.abs.i32(i32 %55, i1 true)
  %57 = trunc nuw i32 %56 to i8
  %58 = getelementptr nuw i8, ptr %47, i16 21
  store i8 %57, ptr %58, align 1
  %59 = add nsw i16 %38, -1
  br label %37
60:
  %61 = phi i16 [ %18, %25 ], [ %68, %63 ]
  %62 = icmp samesign ult i16 %61, 700
  br i1 %62, label %63, label %20
63:
  %64 = load i8, ptr %19, align 1
  %65 = getelementptr nuw i8, ptr %3, i16 %61
  %66 = load i8, ptr %65, align 1, !range !{i8 0, i8 2}
  %67 = sub i8 %64, %66
  store i8 %67, ptr %19, align 1
  store i8 1, ptr %65, align 1
  %68 = add nuw nsw i16 %61, %28
  br label %60
}

define i16 @"look_up"(i8 %0) #16 {
  %2 = icmp ult i8 %0, 8
  br i1 %2, label %3, label %8
3:
  %4 = zext nneg i8 %0 to i16
  %5 = getelementptr nuw { { ptr, i16 }, i16 }, ptr @"TABLE", i16 %4
  %6 = getelementptr nuw i8, ptr %5, i16 4
  %7 = load i16, ptr %6, align 2
  ret i16 %7
8:
  call void @llvm.trap()
  unreachable
}

define void @"many_arguments"(ptr align 1 %0) #0 {
  %2 = alloca [8 x i8], align 2
  %3 = alloca [8 x i8], align 2
  %4 = load i8, ptr %0, align 1
  %5 = getelementptr nuw i8, ptr %0, i16 2
  %6 = load i16, ptr %5, align 1
  %7 = getelementptr nuw i8, ptr %0, i16 4
  %8 = load i32, ptr %7, align 1
  %9 = getelementptr nuw i8, ptr %0, i16 8
  %10 = load i8, ptr %9, align 1
  %11 = getelementptr nuw i8, ptr %0, i16 12
  %12 = load i32, ptr %11, align 1
  %13 = getelementptr nuw i8, ptr %0, i16 9
  %14 = load i8, ptr %13, align 1
  %15 = icmp ugt i8 %14, 99
  call void @"sample::weigh"(ptr align 2 %3, i8 %4, i16 %6, i32 %8, i8 %10, i32 %12, i1 %15)
  %16 = load i64, ptr %3, align 2
  %17 = getelementptr nuw i8, ptr %0, i16 1
  %18 = load i8, ptr %17, align 1
  %19 = trunc i64 %16 to i16
  %20 = getelementptr nuw i8, ptr %0, i16 20
  %21 = load i32, ptr %20, align 1
  %22 = getelementptr nuw i8, ptr %0, i16 30
  %23 = load i8, ptr %22, align 1
  %24 = lshr i64 %16, 24
  %25 = trunc i64 %24 to i32
  %26 = and i64 %16, 1
  %27 = icmp eq i64 %26, 0
  call void @"sample::weigh"(ptr align 2 %2, i8 %18, i16 %19, i32 %21, i8 %23, i32 %25, i1 %27)
  %28 = load i64, ptr %2, align 2
  store i64 %16, ptr %0, align 1
  store i64 %28, ptr %9, align 1
  %29 = getelementptr nuw i8, ptr %0, i16 16
  %30 = add i64 %28, %16
  store i64 %30, ptr %29, align 1
  ret void
}

define void @"mixed_widths"(ptr align 1 %0) #0 {
  %2 = load i8, ptr %0, align 1
  %3 = getelementptr nuw i8, ptr %0, i16 1
  %4 = load i8, ptr %3, align 1
  %5 = getelementptr nuw i8, ptr %0, i16 2
  %6 = load i16, ptr %5, align 1
  %7 = zext i8 %2 to i16
  %8 = sext i8 %4 to i16
  %9 = add nsw i16 %8, %7
  %10 = getelementptr nuw i8, ptr %0, i16 4
  %11 = load i32, ptr %10, align 1
  %12 = mul nsw i16 %9, 63
  store i16 %12, ptr %0, align 1
  %13 = sext i16 %6 to i32
  %14 = mul nsw i32 %13, 320
  %15 = sdiv i32 %14, 280
  %16 = trunc i32 %15 to i16
  store i16 %16, ptr %5, align 1
  %17 = getelementptr nuw i8, ptr %0, i16 6
  %18 = call i16 @llvm.abs.i16(i16 %6, i1 false)
  store i16 %18, ptr %10, align 1
  %19 = call i8 @llvm.abs.i8(i8 %4, i1 false)
  %20 = zext i8 %19 to i16
  %21 = add nsw i16 %20, -7
  store i16 %21, ptr %17, align 1
  %22 = icmp slt i16 %9, %6
  br i1 %22, label %25, label %23
23:
  %24 = srem i16 %6, 4
  br label %27
25:
  %26 = sdiv i16 %9, 2
  br label %27
27:
  %28 = phi i16 [ %26, %25 ], [ %24, %23 ]
  %29 = getelementptr nuw i8, ptr %0, i16 10
  %30 = getelementptr nuw i8, ptr %0, i16 8
  %31 = mul i32 %11, 214013
  %32 = add i32 %31, 2531011
  store i16 %28, ptr %30, align 1
  %33 = getelementptr nuw i8, ptr %0, i16 12
  %34 = lshr i32 %32, 16
  %35 = trunc nuw i32 %34 to i16
  store i16 %35, ptr %29, align 1
  %36 = trunc i32 %32 to i16
  store i16 %36, ptr %33, align 1
  %37 = getelementptr nuw i8, ptr %0, i16 14
  %38 = add nuw nsw i16 %7, 1
  %39 = urem i16 %35, %38
  store i16 %39, ptr %37, align 1
  %40 = getelementptr nuw i8, ptr %0, i16 16
  %41 = and i8 %2, 7
  %42 = mul nuw i8 %41, 30
  %43 = zext i8 %42 to i16
  %44 = lshr i8 %2, 5
  %45 = zext nneg i8 %44 to i16
  %46 = add nuw nsw i16 %43, %45
  store i16 %46, ptr %40, align 1
  %47 = getelementptr nuw i8, ptr %0, i16 18
  %48 = call i16 @llvm.smax.i16(i16 %9, i16 -20)
  %49 = call i16 @llvm.smin.i16(i16 %48, i16 200)
  store i16 %49, ptr %47, align 1
  ret void
}

define void @"rotating_variables"(ptr align 1 %0) #17 {
  %2 = alloca [12 x i8], align 2
  br label %3
3:
  %4 = phi i16 [ 0, %1 ], [ %10, %6 ]
  %5 = icmp samesign ult i16 %4, 6
  br i1 %5, label %6, label %11
6:
  %7 = getelementptr nuw [2 x i8], ptr %0, i16 %4
  %8 = load i16, ptr %7, align 1
  %9 = getelementptr nuw i16, ptr %2, i16 %4
  store i16 %8, ptr %9, align 2
  %10 = add nuw nsw i16 %4, 1
  br label %3
11:
  %12 = load i16, ptr %2, align 2
  %13 = getelementptr nuw i8, ptr %2, i16 2
  %14 = load i16, ptr %13, align 2
  %15 = getelementptr nuw i8, ptr %2, i16 4
  %16 = load i16, ptr %15, align 2
  %17 = getelementptr nuw i8, ptr %2, i16 6
  %18 = load i16, ptr %17, align 2
  %19 = getelementptr nuw i8, ptr %2, i16 8
  %20 = load i16, ptr %19, align 2
  %21 = getelementptr nuw i8, ptr %2, i16 10
  %22 = load i16, ptr %21, align 2
  %23 = getelementptr nuw i8, ptr %0, i16 20
  %24 = load i8, ptr %23, align 1
  %25 = and i8 %24, 7
  br label %26
26:
  %27 = phi i8 [ 0, %11 ], [ %36, %41 ]
  %28 = phi i16 [ %22, %11 ], [ %31, %41 ]
  %29 = phi i16 [ %20, %11 ], [ %38, %41 ]
  %30 = phi i16 [ %18, %11 ], [ %42, %41 ]
  %31 = phi i16 [ %16, %11 ], [ %30, %41 ]
  %32 = phi i16 [ %14, %11 ], [ %33, %41 ]
  %33 = phi i16 [ %12, %11 ], [ %32, %41 ]
  %34 = icmp samesign ult i8 %27, %25
  br i1 %34, label %35, label %43
35:
  %36 = add nuw nsw i8 %27, 1
  %37 = zext nneg i8 %27 to i16
  %38 = add i16 %28, %37
  %39 = and i16 %32, 4
  %40 = icmp eq i16 %39, 0
  br i1 %40, label %41, label %55
41:
  %42 = phi i16 [ %29, %35 ], [ %56, %55 ]
  br label %26
43:
  %44 = phi i16 [ %28, %26 ]
  %45 = phi i16 [ %29, %26 ]
  %46 = phi i16 [ %30, %26 ]
  %47 = phi i16 [ %31, %26 ]
  %48 = phi i16 [ %32, %26 ]
  %49 = phi i16 [ %33, %26 ]
  %50 = getelementptr nuw i8, ptr %0, i16 2
  store i16 %49, ptr %0, align 1
  store i16 %48, ptr %50, align 1
  %51 = getelementptr nuw i8, ptr %0, i16 4
  %52 = getelementptr nuw i8, ptr %0, i16 6
  store i16 %47, ptr %51, align 1
  %53 = getelementptr nuw i8, ptr %0, i16 8
  store i16 %46, ptr %52, align 1
  store i16 %45, ptr %53, align 1
  %54 = getelementptr nuw i8, ptr %0, i16 10
  store i16 %44, ptr %54, align 1
  ret void
55:
  %56 = call i16 @"sample::scramble"(i16 %29)
  br label %41
}

define internal void @"sample::bump"(ptr align 1 %0) #0 {
  %2 = getelementptr nuw i8, ptr %0, i16 9
  %3 = load i8, ptr %2, align 1
  %4 = add i8 %3, 1
  store i8 %4, ptr %2, align 1
  %5 = getelementptr nuw i8, ptr %0, i16 10
  %6 = load i8, ptr %5, align 1
  %7 = add i8 %6, -1
  store i8 %7, ptr %5, align 1
  %8 = getelementptr nuw i8, ptr %0, i16 12
  %9 = load i8, ptr %8, align 1
  %10 = getelementptr nuw i8, ptr %0, i16 13
  %11 = load i8, ptr %10, align 1
  %12 = icmp ugt i8 %9, %11
  br i1 %12, label %13, label %16
13:
  %14 = getelementptr nuw i8, ptr %0, i16 11
  %15 = sub nuw i8 %9, %11
  store i8 %15, ptr %14, align 1
  br label %16
16:
  ret void
}

define internal i16 @"sample::scramble"(i16 %0) #3 {
  %2 = call i16 @llvm.fshl.i16(i16 %0, i16 %0, i16 5)
  %3 = xor i16 %2, -25033
  ret i16 %3
}

define internal void @"sample::shuffle"(ptr align 1 %0) #2 {
  %2 = load i8, ptr %0, align 1
  %3 = getelementptr nuw i8, ptr %0, i16 1
  %4 = load i8, ptr %3, align 1
  %5 = getelementptr nuw i8, ptr %0, i16 2
  %6 = load i16, ptr %5, align 1
  store i8 %4, ptr %0, align 1
  %7 = sub i8 %4, %2
  %8 = and i8 %2, 7
  %9 = zext nneg i8 %8 to i16
  %10 = getelementptr nuw i8, ptr %0, i16 %9
  store i8 %7, ptr %10, align 1
  call void @"sample::bump"(ptr align 1 %0)
  %11 = getelementptr nuw i8, ptr %0, i16 9
  %12 = load i8, ptr %11, align 1
  %13 = add i8 %12, %2
  store i8 %13, ptr %3, align 1
  %14 = call i16 @llvm.bswap.i16(i16 %6)
  store i16 %14, ptr %5, align 1
  %15 = getelementptr nuw i8, ptr %0, i16 10
  %16 = load i8, ptr %15, align 1
  %17 = getelementptr nuw i8, ptr %0, i16 11
  %18 = load i8, ptr %17, align 1
  %19 = and i8 %16, 3
  br label %20
20:
  %21 = phi i8 [ 0, %1 ], [ %24, %23 ]
  %22 = icmp samesign ult i8 %21, %19
  br i1 %22, label %23, label %30
23:
  %24 = add nuw nsw i8 %21, 1
  %25 = load i8, ptr %15, align 1
  %26 = add i8 %25, %18
  store i8 %26, ptr %15, align 1
  call void @"sample::bump"(ptr align 1 %0)
  %27 = or i8 %21, %16
  %28 = load i8, ptr %17, align 1
  %29 = xor i8 %28, %27
  store i8 %29, ptr %17, align 1
  br label %20
30:
  ret void
}

define internal void @"sample::weigh"(ptr align 2 %0, i8 %1, i16 %2, i32 %3, i8 %4, i32 %5, i1 %6) #1 {
  br i1 %6, label %12, label %8
8:
  %9 = call i16 @"sample::scramble"(i16 %2)
  %10 = zext i16 %9 to i32
  %11 = xor i32 %5, %10
  br label %14
12:
  %13 = sub i32 %3, %5
  br label %14
14:
  %15 = phi i32 [ %13, %12 ], [ %11, %8 ]
  %16 = zext i32 %15 to i64
  %17 = shl nuw nsw i64 %16, 28
  %18 = zext i16 %2 to i64
  %19 = shl nuw nsw i64 %18, 8
  %20 = or disjoint i64 %17, %19
  %21 = sub i8 %1, %4
  %22 = zext i8 %21 to i64
  %23 = or disjoint i64 %20, %22
  store i64 %23, ptr %0, align 2
  ret void
}

define void @"sorting"(ptr align 1 %0) #2 {
  br label %3
2:
  br label %3
3:
  %4 = phi i16 [ 1, %1 ], [ %7, %2 ]
  %5 = icmp samesign ult i16 %4, 64
  br i1 %5, label %6, label %8
6:
  %7 = add nuw nsw i16 %4, 1
  br label %9
8:
  ret void
9:
  %10 = phi i16 [ %4, %6 ], [ %13, %19 ]
  %11 = icmp eq i16 %10, 0
  br i1 %11, label %2, label %12
12:
  %13 = add nsw i16 %10, -1
  %14 = getelementptr nuw i8, ptr %0, i16 %13
  %15 = load i8, ptr %14, align 1
  %16 = getelementptr nuw i8, ptr %0, i16 %10
  %17 = load i8, ptr %16, align 1
  %18 = icmp ugt i8 %15, %17
  br i1 %18, label %19, label %2
19:
  store i8 %17, ptr %14, align 1
  store i8 %15, ptr %16, align 1
  br label %9
}

define void @"structures"(ptr align 1 %0) #18 {
  %2 = alloca [8 x i8], align 2
  %3 = alloca [40 x i8], align 2
  %4 = alloca [3 x i8], align 1
  %5 = alloca [8 x i8], align 2
  br label %6
6:
  %7 = phi i16 [ 0, %1 ], [ %14, %9 ]
  %8 = icmp samesign ult i16 %7, 5
  br i1 %8, label %9, label %15
9:
  %10 = mul nuw nsw i16 %7, 6
  %11 = getelementptr nuw i8, ptr %0, i16 %10
  call void @"<sample::Actor>::new"(ptr align 2 %2, ptr align 1 %11)
  %12 = load i64, ptr %2, align 2
  %13 = getelementptr nuw { [4 x i16] }, ptr %3, i16 %7
  store i64 %12, ptr %13, align 2
  %14 = add nuw nsw i16 %7, 1
  br label %6
15:
  %16 = phi i16 [ %23, %67 ], [ 32, %6 ]
  %17 = icmp eq i16 %16, 48
  br i1 %17, label %18, label %21
18:
  %19 = getelementptr nuw i8, ptr %4, i16 1
  %20 = getelementptr nuw i8, ptr %4, i16 2
  br label %32
21:
  %22 = getelementptr nuw i8, ptr %0, i16 %16
  %23 = add nuw nsw i16 %16, 1
  %24 = load i8, ptr %22, align 1
  %25 = lshr i8 %24, 4
  %26 = urem i8 %25, 5
  %27 = zext nneg i8 %26 to i16
  %28 = getelementptr nuw { { i8, [1 x i8] }, i16, i8, i8, i8, [1 x i8] }, ptr %3, i16 %27
  %29 = load i64, ptr %28, align 2
  store i64 %29, ptr %5, align 2
  %30 = and i8 %24, 7
  %31 = icmp samesign ugt i8 %30, 4
  br i1 %31, label %67, label %64
32:
  %33 = phi i16 [ %52, %46 ], [ 0, %18 ]
  %34 = icmp samesign ult i16 %33, 5
  br i1 %34, label %35, label %45
35:
  %36 = getelementptr nuw { { i8, [1 x i8] }, i16, i8, i8, i8, [1 x i8] }, ptr %3, i16 %33
  call void @"<sample::Actor>::side"(ptr align 1 %4, ptr align 2 %36)
  %37 = load i8, ptr %4, align 1, !range !{i8 0, i8 2}
  %38 = load i8, ptr %19, align 1, !range !{i8 0, i8 2}
  %39 = load i8, ptr %20, align 1
  %40 = getelementptr i8, ptr %36, i16 2
  %41 = load i16, ptr %40, align 2
  %42 = call { ptr, i16 } @"<sample::Actor>::name"(i16 %41)
  %43 = extractvalue { ptr, i16 } %42, 1
  %44 = icmp ugt i16 %43, 1
  br i1 %44, label %46, label %63
45:
  ret void
46:
  %47 = getelementptr nuw i8, ptr %36, i16 6
  %48 = load i8, ptr %47, align 2
  %49 = getelementptr nuw i8, ptr %36, i16 5
  %50 = load i8, ptr %49, align 1
  %51 = getelementptr nuw [4 x i8], ptr %0, i16 %33
  %52 = add nuw nsw i16 %33, 1
  %53 = extractvalue { ptr, i16 } %42, 0
  %54 = xor i8 %50, %48
  %55 = trunc i16 %41 to i8
  %56 = trunc nuw i8 %38 to i1
  %57 = getelementptr nuw i8, ptr %53, i16 1
  %58 = load i8, ptr %57, align 1
  %59 = select i1 %56, i8 %39, i8 %58
  store i8 %55, ptr %51, align 1
  %60 = getelementptr nuw i8, ptr %51, i16 1
  store i8 %54, ptr %60, align 1
  %61 = getelementptr nuw i8, ptr %51, i16 2
  store i8 %37, ptr %61, align 1
  %62 = getelementptr nuw i8, ptr %51, i16 3
  store i8 %59, ptr %62, align 1
  br label %32
63:
  call void @llvm.trap()
  unreachable
64:
  %65 = zext nneg i8 %30 to i16
  %66 = getelementptr nuw { { i8, [1 x i8] }, i16, i8, i8, i8, [1 x i8] }, ptr %3, i16 %65
  call void @"<sample::Actor>::follow"(ptr align 2 %66, ptr align 2 %5)
  br label %67
67:
  br label %15
}

define void @"switches"(ptr align 1 %0) #2 {
  %2 = getelementptr nuw i8, ptr %0, i16 62
  %3 = getelementptr nuw i8, ptr %0, i16 63
  %4 = getelementptr nuw i8, ptr %0, i16 60
  %5 = getelementptr nuw i8, ptr %0, i16 61
  br label %6
6:
  %7 = phi i16 [ 0, %1 ], [ %11, %39 ]
  %8 = icmp samesign ult i16 %7, 31
  br i1 %8, label %10, label %9
9:
  ret void
10:
  %11 = add nuw nsw i16 %7, 1
  %12 = getelementptr nuw i8, ptr %0, i16 %7
  %13 = getelementptr nuw i8, ptr %12, i16 32
  %14 = load i8, ptr %13, align 1
  %15 = load i8, ptr %12, align 1
  %16 = urem i8 %15, 24
  switch i8 %16, label %17 [
    i8 0, label %37
    i8 1, label %20
    i8 9, label %20
    i8 2, label %22
    i8 3, label %26
    i8 4, label %28
    i8 5, label %30
    i8 7, label %32
    i8 8, label %34
    i8 20, label %39
  ]
17:
  %18 = add nsw i8 %16, -10
  %19 = icmp ult i8 %18, 5
  br i1 %19, label %43, label %40
20:
  %21 = add i8 %14, 3
  br label %37
22:
  %23 = zext i8 %14 to i16
  %24 = call i16 @"sample::scramble"(i16 %23)
  %25 = trunc i16 %24 to i8
  br label %37
26:
  %27 = xor i8 %14, -1
  br label %37
28:
  %29 = lshr i8 %14, 2
  br label %37
30:
  %31 = load i8, ptr %3, align 1
  br label %37
32:
  %33 = and i8 %14, 60
  br label %37
34:
  %35 = load i8, ptr %2, align 1
  %36 = xor i8 %35, %14
  br label %37
37:
  %38 = phi i8 [ %45, %43 ], [ %54, %48 ], [ %14, %10 ], [ %47, %46 ], [ %36, %34 ], [ %21, %20 ], [ %25, %22 ], [ %27, %26 ], [ %29, %28 ], [ %31, %30 ], [ %33, %32 ], [ 1, %40 ], [ 1, %40 ], [ 1, %40 ]
  store i8 %38, ptr %12, align 1
  br label %39
39:
  br label %6
40:
  %41 = zext i8 %14 to i16
  %42 = mul nuw nsw i16 %41, 5
  switch i16 %42, label %48 [
    i16 0, label %37
    i16 5, label %37
    i16 500, label %37
    i16 1000, label %46
    i16 1005, label %46
  ]
43:
  %44 = load i8, ptr %5, align 1
  %45 = sub i8 %14, %44
  br label %37
46:
  %47 = load i8, ptr %4, align 1
  br label %37
48:
  %49 = and i8 %14, 7
  %50 = zext nneg i8 %49 to i16
  %51 = getelementptr nuw { { ptr, i16 }, i16 }, ptr @"TABLE", i16 %50
  %52 = getelementptr nuw i8, ptr %51, i16 4
  %53 = load i16, ptr %52, align 2
  %54 = trunc i16 %53 to i8
  br label %37
}

define void @"trait_objects"(ptr align 1 %0) #14 {
  %2 = alloca [0 x i8], align 1
  %3 = alloca [12 x i8], align 2
  %4 = alloca [4 x i8], align 2
  %5 = alloca [1 x i8], align 1
  %6 = getelementptr nuw i8, ptr %0, i16 9
  %7 = load i8, ptr %6, align 1
  store i8 %7, ptr %5, align 1
  %8 = getelementptr nuw i8, ptr %0, i16 10
  %9 = load i8, ptr %8, align 1
  %10 = icmp ugt i8 %9, 99
  %11 = select i1 %10, ptr @"trait_objects.data", ptr @"trait_objects.data.1"
  %12 = select i1 %10, ptr %5, ptr %2
  store ptr %12, ptr %4, align 2
  %13 = getelementptr nuw i8, ptr %4, i16 2
  store ptr %11, ptr %13, align 2
  store ptr %5, ptr %3, align 2
  %14 = getelementptr nuw i8, ptr %3, i16 2
  store ptr @"trait_objects.data", ptr %14, align 2
  %15 = getelementptr nuw i8, ptr %3, i16 4
  store ptr %2, ptr %15, align 2
  %16 = getelementptr nuw i8, ptr %3, i16 6
  store ptr @"trait_objects.data.1", ptr %16, align 2
  %17 = getelementptr nuw i8, ptr %3, i16 8
  store ptr %4, ptr %17, align 2
  %18 = getelementptr nuw i8, ptr %3, i16 10
  store ptr @"trait_objects.data.2", ptr %18, align 2
  br label %19
19:
  %20 = phi i16 [ 0, %1 ], [ %25, %23 ]
  %21 = icmp eq i16 %20, 8
  br i1 %21, label %22, label %23
22:
  ret void
23:
  %24 = getelementptr nuw i8, ptr %0, i16 %20
  %25 = add nuw nsw i16 %20, 1
  %26 = load i8, ptr %24, align 1
  %27 = urem i8 %26, 3
  %28 = zext nneg i8 %27 to i16
  %29 = getelementptr nuw { ptr, ptr }, ptr %3, i16 %28
  %30 = load ptr, ptr %29, align 2
  %31 = getelementptr nuw i8, ptr %29, i16 2
  %32 = load ptr, ptr %31, align 2
  %33 = getelementptr nuw i8, ptr %32, i16 6
  %34 = load ptr, ptr %33, align 2
  %35 = call i8 %34(ptr align 1 %30, i8 %26)
  %36 = and i8 %26, 1
  %37 = zext nneg i8 %36 to i16
  %38 = getelementptr nuw { ptr, ptr }, ptr %3, i16 %37
  %39 = load ptr, ptr %38, align 2
  %40 = getelementptr nuw i8, ptr %38, i16 2
  %41 = load ptr, ptr %40, align 2
  %42 = getelementptr nuw i8, ptr %41, i16 8
  %43 = load ptr, ptr %42, align 2
  %44 = call i8 %43(ptr align 1 %39)
  %45 = xor i8 %44, %35
  store i8 %45, ptr %24, align 1
  br label %19
}
